/** A dialog counts because a tap on its backdrop closes it. */
const CONTROLS = "button, a, input, select, textarea, label, summary, dialog";
/** Less than shows of the most overlapped card. */
const STEP_PX = 10;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The control at a point, if there is one, and what pressing it means. */
export interface Sight extends Point {
  readonly control: Element | undefined;
  readonly meaning: string;
}

/**
 * A control means what it says. Two attributes, on it or around it, cover the exceptions: `data-subject` names what
 * an unchanging label applies to, and `data-repeats` marks a label that changes as it is tapped again and again.
 */
function meaningOf(control: Element | undefined): string {
  if (!control || control.closest("[data-repeats]")) return "";
  return `${control.closest("[data-subject]")?.getAttribute("data-subject")} ${control.textContent}`;
}

export function sightAt({ x, y }: Point, target: unknown = document.elementFromPoint(x, y)): Sight {
  const control = (target instanceof Element && target.closest(CONTROLS)) || undefined;
  return { x, y, control, meaning: meaningOf(control) };
}

export function sightsAround({ x, y }: Point, radius: number): Sight[] {
  const steps = Math.round(radius / STEP_PX);
  const offsets = Array.from({ length: 2 * steps + 1 }, (_, index) => (index - steps) * STEP_PX);
  return offsets.flatMap((dx) => offsets.map((dy) => sightAt({ x: x + dx, y: y + dy })));
}

/** False for a control that has since appeared, been uncovered, moved here or changed its meaning. */
export function wasThere(before: readonly Sight[], { x, y, control, meaning }: Sight): boolean {
  const same = (old: Sight): boolean => old.control === control && old.meaning === meaning;
  return !control || before.some((old) => same(old) && Math.hypot(old.x - x, old.y - y) <= 1.5 * STEP_PX);
}
