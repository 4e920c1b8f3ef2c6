import { schema, t } from "@colyseus/schema";
import type { MatchCollect } from "@matchtable/rules/match-collect";
import type { GameSchemas } from "./shape.ts";

const Meld = schema({ kind: t.string(), points: t.number(), cards: t.array("string") }, "CollectMeld");

const Player = schema(
  {
    handSize: t.number(),
    melds: t.array(Meld),
    wonders: t.array("string"),
    sheltered: t.boolean(),
    asked: t.string().optional(),
    scores: t.array("number"),
    total: t.number(),
    ready: t.boolean(),
  },
  "CollectPlayer",
);

const Laid = schema({ meld: t.number(), count: t.number() }, "CollectLaid");

const Tally = schema(
  {
    melds: t.number(),
    wonders: t.number(),
    goingOut: t.number(),
    penalty: t.number(),
    score: t.number(),
    left: t.array("string"),
  },
  "CollectTally",
);

const Summary = schema({ ending: t.string(), tallies: t.array(Tally) }, "CollectSummary");

const Board = schema(
  {
    target: t.number(),
    reshuffle: t.boolean(),
    quickRounds: t.boolean(),
    round: t.number(),
    starter: t.number(),
    active: t.number(),
    phase: t.string(),
    deckSize: t.number(),
    pile: t.array("string"),
    players: t.array(Player),
    laid: t.array(Laid),
    taken: t.string().optional(),
    summary: t.ref(Summary).optional(),
  },
  "CollectBoard",
);

const Secret = schema({ hand: t.array("string"), shown: t.array("string") }, "CollectSecret");

export const matchCollectSchemas: GameSchemas<MatchCollect, typeof Board, typeof Secret> = {
  board: Board,
  secret: Secret,
};
