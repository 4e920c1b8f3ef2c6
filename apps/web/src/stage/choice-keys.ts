import { listTarget, useArrowFocus } from "../kit/index.ts";

/** Where a key leads among buttons that wrap, in however many columns they have just now. */
export function wrappedTarget(event: KeyboardEvent, index: number): number | undefined {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
  return listTarget(buttons.length, columns < buttons.length ? columns : 1)(event, index);
}

/** Lets the arrow keys move among a few buttons, each of which stays a stop for Tab. */
export function useChoiceKeys(): (event: KeyboardEvent) => void {
  return useArrowFocus([], wrappedTarget).onKeyDown;
}
