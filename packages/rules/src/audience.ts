import type { Seat, Told } from "./game.ts";

export function tell<Event>(everyone: Event, only?: Readonly<Record<Seat, Event>>): Told<Event> {
  return only ? { everyone, only } : { everyone };
}

/** The form of an event that `seat` hears; a spectator has no seat. */
export function heardBy<Event>(told: Told<Event>, seat: Seat | undefined): Event {
  return (seat === undefined ? undefined : told.only?.[seat]) ?? told.everyone;
}
