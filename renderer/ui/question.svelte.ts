export type Answer = "yes" | "other" | "cancel";

interface Question {
  title: string;
  description: string;
  /** The labels of the buttons beside Cancel. */
  yes: string;
  other?: string;
}

/** Set while a question is on screen. */
export const asking = $state<{ question: (Question & { answer: (is: Answer) => void }) | null }>({
  question: null,
});

export function ask(question: Question): Promise<Answer> {
  asking.question?.answer("cancel");
  return new Promise((resolve) => {
    const answer = (is: Answer): void => {
      asking.question = null;
      resolve(is);
    };
    asking.question = { ...question, answer };
  });
}
