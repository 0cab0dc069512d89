import type { Avoid } from "../../../presets/schema/avoid";

/** Avoiding walls has too many guides to draw at once, so the view draws that of the control in hand. */
export const inHand = $state<{ avoid: keyof Avoid | null }>({ avoid: null });
