import { schema, t } from "@colyseus/schema";
import type { MemoryTypes } from "@matchtable/rules/memory";
import type { GameSchemas } from "./shape.ts";

const Player = schema(
  {
    ready: t.boolean(),
    mode: t.string(),
    score: t.number(),
    attempts: t.number(),
    matches: t.number(),
    hints: t.number(),
    peeks: t.number(),
  },
  "MemoryPlayer",
);

const Clock = schema({ counted: t.number(), since: t.number().optional() }, "MemoryClock");

const Board = schema(
  {
    phase: t.string(),
    slots: t.array("string"),
    flipped: t.array("number"),
    active: t.number(),
    players: t.array(Player),
    clock: t.ref(Clock),
    until: t.number().optional(),
    ending: t.string().optional(),
  },
  "MemoryBoard",
);

const Secret = schema(
  { slots: t.array("number"), cards: t.array("string"), pairs: t.array("string") },
  "MemorySecret",
);

export const memorySchemas: GameSchemas<MemoryTypes, typeof Board, typeof Secret> = {
  board: Board,
  secret: Secret,
};
