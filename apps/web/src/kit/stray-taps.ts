import { type Point, type Sight, sightAt, sightsAround, wasThere } from "./under-finger.ts";

/** The longest gap within a double tap. */
const DOUBLE_TAP_MS = 400;
/** Nobody sees a control and presses it on purpose in less. */
const REACTION_MS = 250;
/** How long after a tap a change at its spot may still be its answer, on a slow connection. */
const ANSWER_MS = 1_500;
/** How far a finger strays between two taps at one thing. */
const SPOT_PX = 32;

interface Tap extends Point {
  /** What lay around the spot before the tap took effect. */
  readonly before: readonly Sight[];
  /** A press that begins earlier was aimed at `before`. It is in the time of `Event.timeStamp`. */
  until: number;
}

let last: Tap | undefined;
let press: { readonly at: number; readonly stray: boolean } | undefined;
let watcher: MutationObserver | undefined;

/**
 * Makes every control ignore a quick second tap that was meant for whatever was in its place before. A control that
 * has not changed takes taps at any speed, and the keyboard is left alone. `under-finger.ts` says what a change is.
 */
export function ignoreStrayTaps(): void {
  const first = { capture: true };
  addEventListener("pointerdown", onPress, first);
  // The press would otherwise move the focus, and could bring up the keyboard.
  addEventListener("mousedown", (event) => press?.stray && swallow(event), first);
  addEventListener("pointerup", () => setUntouchable(false), first);
  addEventListener("pointercancel", () => setUntouchable(false), first);
  addEventListener("click", onClick, first);
}

function onPress(event: PointerEvent): void {
  press = { at: event.timeStamp, stray: isStray(event, event.timeStamp) };
  setUntouchable(press.stray);
  if (press.stray) event.stopPropagation();
}

function onClick(event: MouseEvent): void {
  // A key, a script and a label all click without a press of their own.
  if (!press || event.detail === 0) return;
  // The control can also change while the finger is down.
  const stray = press.stray || isStray(event, press.at);
  press = undefined;
  if (stray) swallow(event);
  else remember(event);
}

function isStray({ clientX: x, clientY: y, target }: MouseEvent, pressedAt: number): boolean {
  if (!last || pressedAt >= last.until || Math.hypot(x - last.x, y - last.y) > SPOT_PX) return false;
  return !wasThere(last.before, sightAt({ x, y }, target));
}

function remember({ clientX: x, clientY: y, timeStamp }: MouseEvent): void {
  const tap: Tap = { x, y, before: sightsAround({ x, y }, SPOT_PX), until: timeStamp + DOUBLE_TAP_MS };
  let shown = sightAt(tap);
  const look = (now: number): void => {
    if (now > timeStamp + ANSWER_MS) return void changes.disconnect();
    const sight = sightAt(tap);
    if (!wasThere([shown], sight)) tap.until = Math.max(tap.until, now + REACTION_MS);
    shown = sight;
  };
  const changes = new MutationObserver(() => requestAnimationFrame(look));
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  watcher?.disconnect();
  watcher = changes;
  last = tap;
}

/** Nothing looks pressed under a stray finger, and a tool that drives the page sees that its tap did not land. */
function setUntouchable(untouchable: boolean): void {
  document.body.toggleAttribute("data-untouchable", untouchable);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
