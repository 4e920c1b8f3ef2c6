import { schema, t } from "@colyseus/schema";
import type { MatchRace } from "@matchtable/rules/match-race";
import type { GameSchemas } from "./shape.ts";

const Lane = schema(
  {
    person: t.boolean(),
    ready: t.boolean(),
    score: t.number(),
    cleared: t.number(),
    doneAt: t.number().optional(),
  },
  "RaceLane",
);

const Board = schema(
  {
    phase: t.string(),
    pairs: t.number(),
    lanes: t.array(Lane),
    startsAt: t.number().optional(),
    endsAt: t.number().optional(),
  },
  "RaceBoard",
);

const Secret = schema(
  {
    names: t.array("string"),
    meanings: t.array("string"),
    dealtNames: t.array("string"),
    dealtMeanings: t.array("string"),
    lastName: t.string().optional(),
    lastMeaning: t.string().optional(),
    lastPoints: t.number().optional(),
    heldUntil: t.number().optional(),
  },
  "RaceSecret",
);

export const matchRaceSchemas: GameSchemas<MatchRace, typeof Board, typeof Secret> = {
  board: Board,
  secret: Secret,
};
