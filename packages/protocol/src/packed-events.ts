import type { GameEvent } from "./messages.ts";

/** A socket whose address has this in its query gets `PackedEvents` in place of `events`, at under half the bytes. */
export const PACKED_QUERY = { name: "events", value: "packed" } as const;
/** Their message's type, which as a number takes one byte. */
export const PACKED_EVENTS = 0;

/** An event's type, then the names of its other fields. */
export type EventShape = readonly [type: string, ...fields: string[]];

/** For each event, the place of its shape among those that the socket has been sent, then its fields' values. */
export type PackedEvents = readonly unknown[];

/** Learns shapes as it meets them, so a game declares nothing. */
export class EventPacker {
  readonly shapes: EventShape[] = [];
  readonly #places = new Map<string, number>();

  pack(events: readonly GameEvent[]): PackedEvents {
    const packed: unknown[] = [];
    for (const event of events) {
      const start = packed.push(0) - 1;
      const shape: [string, ...string[]] = [event.type];
      for (const field in event) {
        if (field === "type") continue;
        shape.push(field);
        packed.push(event[field as keyof GameEvent]);
      }
      packed[start] = this.#placeOf(shape);
    }
    return packed;
  }

  #placeOf(shape: EventShape): number {
    const key = shape.join();
    let place = this.#places.get(key);
    if (place === undefined) {
      place = this.shapes.push(shape) - 1;
      this.#places.set(key, place);
    }
    return place;
  }
}

export function unpackEvents(packed: PackedEvents, shapes: readonly EventShape[]): GameEvent[] {
  const events: GameEvent[] = [];
  for (let at = 0; at < packed.length; ) {
    const [type, ...fields] = shapes[packed[at++] as number] as EventShape;
    const event: GameEvent & Record<string, unknown> = { type };
    for (const field of fields) event[field] = packed[at++];
    events.push(event);
  }
  return events;
}
