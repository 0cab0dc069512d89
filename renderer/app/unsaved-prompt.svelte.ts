export type UnsavedAnswer = "save" | "discard" | "cancel";

/** Set while the question is on screen. */
export const unsavedPrompt = $state<{ answer: ((answer: UnsavedAnswer) => void) | null }>({
  answer: null,
});

export function askAboutUnsaved(): Promise<UnsavedAnswer> {
  unsavedPrompt.answer?.("cancel");
  return new Promise((resolve) => {
    unsavedPrompt.answer = (answer) => {
      unsavedPrompt.answer = null;
      resolve(answer);
    };
  });
}
