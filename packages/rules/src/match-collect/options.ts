import * as z from "zod";

export const LENGTHS = ["shorter", "standard", "longer"] as const;

const TARGET_CHANGE = { shorter: -200, standard: 0, longer: 200 } as const;

export const optionsSchema = z.strictObject({
  /** Absent: on at four players only. */
  reshuffle: z.boolean().optional(),
  quickRounds: z.boolean().default(false),
  length: z.enum(LENGTHS).default("standard"),
  /** The seat that opens the match. Absent, or not a seat at this table: a random one. */
  youngest: z.int().optional(),
  /** Whether players are offered the hint button. The rules themselves ignore it. */
  hints: z.boolean().default(false),
});

export type Options = Readonly<z.output<typeof optionsSchema>>;

export function moveSeats(
  { youngest, ...others }: Options,
  newSeatOf: (seat: number) => number | undefined,
): Options {
  const seat = youngest === undefined ? undefined : newSeatOf(youngest);
  return seat === undefined ? others : { ...others, youngest: seat };
}

export function handSizeFor(seats: number): number {
  return seats <= 2 ? 12 : 10;
}

export function targetFor(options: Options, seats: number): number {
  return (seats <= 2 ? 800 : 700) + TARGET_CHANGE[options.length];
}

export function reshufflesAt(options: Options, seats: number): boolean {
  return options.reshuffle ?? seats === 4;
}
