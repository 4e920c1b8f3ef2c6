import { tell } from "./audience.ts";
import type { Env, GameTypes, Seat, Step, Told } from "./game.ts";

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A step while it is worked out. Assign to the fields of `state` and `state.board`; what they point to is shared. */
export interface Draft<T extends GameTypes> extends Env {
  readonly state: {
    -readonly [Key in keyof T["state"]]: Key extends "board" ? Writable<T["state"][Key]> : T["state"][Key];
  };
  readonly events: Told<T["event"]>[];
}

/**
 * How every game makes a step: `work` changes `copy`, a shallow copy of the state and its board. Each game makes
 * its own copy, because one spread that meets every game's shapes slows every move.
 */
export function transition<T extends GameTypes>(
  copy: T["state"],
  { now, random }: Env,
  work: (draft: Draft<T>) => void,
): Step<T> {
  const events: Told<T["event"]>[] = [];
  work({ state: copy, events, now, random } as Draft<T>);
  return { state: copy, events };
}

/** Adds an event to the step. The seats in `only` hear their own form of it. */
export function announce<T extends GameTypes>(
  draft: Draft<T>,
  event: NoInfer<T>["event"],
  only?: Readonly<Record<Seat, NoInfer<T>["event"]>>,
): void {
  draft.events.push(tell(event, only));
}

/** Adds an event whose own seat alone also hears the fields of `secret`. */
export function announceWithSecret<T extends GameTypes>(
  draft: Draft<T>,
  event: NoInfer<T>["event"] & { readonly seat: Seat },
  secret: Partial<NoInfer<T>["event"]>,
): void {
  announce(draft, event, { [event.seat]: { ...event, ...secret } });
}
