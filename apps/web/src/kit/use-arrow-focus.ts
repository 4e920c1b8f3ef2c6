import { useState } from "preact/hooks";

/** The index that a key leads to from `index`, or undefined for a key that moves nothing. */
type KeyTarget = (event: KeyboardEvent, index: number) => number | undefined;

interface ArrowFocus {
  /** For the element around the buttons. */
  onKeyDown(event: KeyboardEvent): void;
  /** Moves the stop for Tab to a button that has changed places. */
  moveStop(index: number): void;
  /** For the button at `index`. */
  propsAt(index: number): { readonly tabIndex: number; onFocus(): void };
}

/**
 * Makes a group of buttons one stop for Tab, with the arrow keys moving among them. There is one button for each
 * of `ids`, in order. The stop is the button that last had the focus or, once its id has gone, the one at `fallback`.
 */
export function useArrowFocus(
  ids: readonly (string | number)[],
  targetOf: KeyTarget,
  fallback = 0,
): ArrowFocus {
  const [visited, visit] = useState<string | number>();
  const found = visited === undefined ? 0 : ids.indexOf(visited);
  const stop = found < 0 ? fallback : found;
  return {
    moveStop: (index) => visit(ids[index]),
    propsAt: (index) => ({ tabIndex: index === stop ? 0 : -1, onFocus: () => visit(ids[index]) }),
    onKeyDown(event) {
      const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
      const target = targetOf(event, buttons.indexOf(event.target as HTMLButtonElement));
      if (target === undefined || event.altKey) return;
      event.preventDefault();
      buttons[target]?.focus();
    },
  };
}

/** For a list that wraps after `columns`. */
export function listTarget(count: number, columns = 1): KeyTarget {
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -count,
    End: count,
  };
  const mirrored: typeof steps = { ...steps, ArrowLeft: 1, ArrowRight: -1 };
  return ({ key, metaKey, currentTarget }, index) => {
    const rightToLeft = getComputedStyle(currentTarget as Element).direction === "rtl";
    const step = metaKey ? undefined : (rightToLeft ? mirrored : steps)[key];
    return step && Math.max(0, Math.min(count - 1, index + step));
  };
}
