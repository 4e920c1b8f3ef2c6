import type { MemoryTypes } from "@matchtable/rules/memory";
import type { Strategy } from "../bot.ts";
import { chooseMove } from "./choose.ts";
import { Recollection, SPANS } from "./recollection.ts";

export const memoryStrategy: Strategy<MemoryTypes> = {
  create({ level, random }) {
    const recollection = new Recollection(SPANS[level], random);
    return {
      see: ({ board, secret }) => recollection.look(board, secret),
      choose({ board, seat, secret }) {
        // A stand-in may be asked to move before it has seen any step.
        recollection.look(board, secret);
        return chooseMove(board, seat, recollection, random);
      },
    };
  },
  pace: (board) => (board.phase === "offer" ? 1500 : 1100),
};
