import type { Admission } from "@matchtable/protocol";
import { keepPlace } from "../shell/places.ts";
import { go, links } from "../shell/route.ts";

export interface Arrival {
  readonly admission: Admission;
  readonly watching?: boolean;
  /** Seat this many bots and start at once, with no lobby. */
  readonly bots?: number;
}

let expected: Arrival | undefined;

/** It brings the Colyseus SDK with it, which home can do without. */
export function loadTablePage(): Promise<typeof import("../table/table-page.tsx")> {
  return import("../table/table-page.tsx");
}

/** Keeps the token before any socket is tried, so that a reload from here on finds the seat. */
export function admit(arrival: Arrival): Arrival {
  const { code, token } = arrival.admission;
  keepPlace({ code, token, watching: arrival.watching ?? false, finished: false });
  return arrival;
}

export function arriveWith(arrival: Arrival): void {
  expected = admit(arrival);
  go(links.table(arrival.admission.code));
}

/** What `arriveWith` left for this table, once. */
export function takeArrival(code: string): Arrival | undefined {
  const arrival = expected;
  expected = undefined;
  return arrival?.admission.code === code ? arrival : undefined;
}
