import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * While any dialog is open, the history has one spare entry on top: a copy of the page's own, for Back to use up.
 * The two have one address, so stepping between them is no change of route.
 */
const SPARE = "dialogOpen";

/** How to close each open dialog, with the topmost last. */
const closers: (() => void)[] = [];
/** The spare entry's address, while that entry is the current one. */
let spare: string | undefined;
/** Set while our own step off the spare entry is under way: what is to be done when it lands. */
let waiting: (() => void)[] | undefined;

export function closeDialogsOnBack(): void {
  addEventListener("popstate", onStep);
  addEventListener("click", followLink);
  // A reload can land on the spare entry.
  onStep();
}

/** For as long as the component is shown, Back calls `close` instead of leaving the page. */
export function useBackButton(close: (() => void) | undefined): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    const closer = (): void => latest.current?.();
    closers.push(closer);
    queueMicrotask(settle);
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      // Not at once, since another dialog may be taking this one's place.
      queueMicrotask(settle);
    };
  }, []);
}

/** Whatever adds or rewrites a history entry goes through here, so that it acts on the page's entry and not the spare. */
export function changeHistory(change: () => void): void {
  if (waiting) waiting.push(change);
  else if (spare) stepOff([change]);
  else change();
}

function stepOff(changes: (() => void)[]): void {
  waiting = changes;
  history.back();
}

function settle(): void {
  if (waiting) return;
  if (spare && closers.length === 0) stepOff([]);
  if (spare || closers.length === 0) return;
  history.pushState({ ...history.state, [SPARE]: true }, "");
  spare = location.href;
}

function onStep(): void {
  const [left, changes] = [spare, waiting];
  spare = history.state?.[SPARE] ? location.href : undefined;
  waiting = undefined;
  if (changes) for (const change of changes) changeHistory(change);
  else if (!spare && left === location.href) closers.at(-1)?.();
  // After the page has been redrawn, with or without its dialogs.
  setTimeout(settle);
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']:not([target])");
  if (!spare || !link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  changeHistory(() => location.assign(link.getAttribute("href") ?? ""));
}
