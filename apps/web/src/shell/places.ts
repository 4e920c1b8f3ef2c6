import { persisted } from "../kit/index.ts";

/** This browser's way back to a table. */
export interface Place {
  readonly code: string;
  readonly token: string;
  /** Came to watch and has not sat down, so this place may be put on a shared screen. */
  readonly watching: boolean;
  readonly finished: boolean;
}

const KEPT = 40;

/** Newest first. */
export const places = persisted<readonly Place[]>(
  "places",
  [],
  (stored) =>
    Array.isArray(stored) &&
    stored.every((place) => typeof place?.code === "string" && typeof place.token === "string"),
);

export function keepPlace(place: Place): void {
  const all = [place, ...places.peek().filter(({ token }) => token !== place.token)];
  const spare = all.length > KEPT && (all.findLast((old) => old !== place && old.finished) ?? all.at(-1));
  places.value = all.filter((kept) => kept !== spare);
}

export function forgetPlace(token: string): void {
  places.value = places.peek().filter((place) => place.token !== token);
}

/** A watch link never opens a seat: its tab may be the one on the television. */
export function placeAt(code: string, watch: boolean): Place | undefined {
  const here = places.peek().filter((place) => place.code === code);
  const playing = watch ? undefined : here.find((place) => !place.watching);
  return playing ?? here.find((place) => place.watching);
}
