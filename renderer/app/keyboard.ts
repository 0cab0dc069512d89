import { host } from "../host/current";
import { timeline } from "../playback/timeline.svelte";
import { COMMANDS, runCommand, type CommandName } from "./commands";

const TAKES_TEXT =
  "input[type='text']:not([data-typing='false']), textarea, select, [role='menu'], [role='dialog']";
const TAKES_SPACE = "button, summary, input[type='checkbox'], input[type='radio']";

/** After a click, a button keeps the focus, but Space is meant for playback and not for it. */
let focusCameFromPointer = false;

export function onPointerDown(): void {
  focusCameFromPointer = true;
}

function commandFor({ key, shiftKey }: KeyboardEvent): CommandName | undefined {
  const pressed = shiftKey ? key.toUpperCase() : key.toLowerCase();
  if (pressed === "y") return "redo";
  return (Object.keys(COMMANDS) as CommandName[]).find((name) => COMMANDS[name].key === pressed);
}

function playbackAction(key: string, target: Element): (() => void) | undefined {
  if (target.closest(TAKES_TEXT)) return undefined;
  if (key === " " && (focusCameFromPointer || !target.matches(TAKES_SPACE))) {
    return () => timeline.toggle();
  }
  // In a number field these two start a decimal.
  if (target.matches("[data-typing]")) return undefined;
  if (key === ",") return () => timeline.stepFrames(-1);
  if (key === ".") return () => timeline.stepFrames(1);
  return undefined;
}

export function onKeyDown(event: KeyboardEvent): void {
  if (event.key === "Tab") focusCameFromPointer = false;
  if (event.defaultPrevented || event.altKey || !(event.target instanceof Element)) return;
  if (event.ctrlKey || event.metaKey) {
    const name = host.hasNativeMenus ? undefined : commandFor(event);
    if (!name) return;
    event.preventDefault();
    runCommand(name);
    return;
  }
  const action = playbackAction(event.key, event.target);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || event.key !== " ") action();
}
