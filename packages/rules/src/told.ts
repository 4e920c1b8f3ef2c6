import type { Seat } from "./game.ts";

/** An event with its audience: a public form, and fuller forms for some seats. */
export interface Told<Event> {
  readonly everyone: Event;
  readonly only?: Readonly<Record<Seat, Event>>;
}

export function tell<Event>(everyone: Event, only?: Readonly<Record<Seat, Event>>): Told<Event> {
  return only ? { everyone, only } : { everyone };
}

/** The form of an event that `seat` hears; a spectator has no seat. */
export function heardBy<Event>(told: Told<Event>, seat: Seat | undefined): Event {
  return (seat === undefined ? undefined : told.only?.[seat]) ?? told.everyone;
}
