import type { Seat } from "@matchtable/rules";
import type { Choice } from "../../kit/index.ts";
import { savedName } from "../../session/preferences.ts";
import type { Viewpoint } from "../../session/route.ts";

/** Of some seats and their names, the one that is being watched, or else the one under this browser's name. */
export function likeliestSeat(seats: readonly Choice<Seat>[], viewpoint: Viewpoint): Seat | undefined {
  const watched = seats.find(({ value }) => value === viewpoint);
  return (watched ?? seats.find(({ label }) => label === savedName.peek()) ?? seats[0])?.value;
}
