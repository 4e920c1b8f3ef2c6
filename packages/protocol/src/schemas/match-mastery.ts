import { schema, t } from "@colyseus/schema";
import type { MatchMastery } from "@matchtable/rules/match-mastery";
import type { GameSchemas } from "./shape.ts";

const Counts = schema({ name: t.number(), meaning: t.number() }, "MasteryCounts");
const Cards = schema({ name: t.array("string"), meaning: t.array("string") }, "MasteryCards");
const Pair = schema({ name: t.string(), meaning: t.string() }, "MasteryPair");
const Collected = schema({ seat: t.number(), name: t.string(), meaning: t.string() }, "MasteryCollected");

const Contestant = schema(
  {
    seat: t.number(),
    points: t.number(),
    out: t.boolean(),
    answer: t.string().optional(),
    right: t.boolean().optional(),
  },
  "MasteryContestant",
);

const Quiz = schema(
  {
    stage: t.string(),
    master: t.number().optional(),
    number: t.number(),
    name: t.string(),
    choices: t.array("string"),
    waiting: t.array("number"),
    due: t.number().optional(),
    contestants: t.array(Contestant),
    meanings: t.array("string"),
  },
  "MasteryQuiz",
);

const Board = schema(
  {
    phase: t.string(),
    active: t.number(),
    claiming: t.boolean(),
    matches: t.number(),
    decks: t.ref(Counts),
    hands: t.array(Counts),
    scores: t.array("number"),
    middle: t.ref(Cards),
    collected: t.array(Collected),
    quiz: t.ref(Quiz).optional(),
    review: t.array(Pair),
  },
  "MasteryBoard",
);

const Secret = schema(
  {
    names: t.array("string"),
    meanings: t.array("string"),
    reshuffledNames: t.array("string"),
    reshuffledMeanings: t.array("string"),
    answer: t.string().optional(),
    expected: t.array("string"),
    mistaken: t.array("number"),
    overlooked: t.array("number"),
  },
  "MasterySecret",
);

export const matchMasterySchemas: GameSchemas<MatchMastery, typeof Board, typeof Secret> = {
  board: Board,
  secret: Secret,
};
