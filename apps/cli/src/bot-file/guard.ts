import { inspect } from "node:util";
import type { Bot, BotSetup } from "@matchtable/bots";
import { parse } from "@matchtable/protocol";
import { type Game, type GameTypes, isRefusal, type SeatView } from "@matchtable/rules";
import { BotError, type Fault } from "./fault.ts";
import type { LoadedBot } from "./load.ts";

const LONGEST_PACE_MS = 3_600_000;

type View = SeatView<GameTypes>;

const shown = (value: unknown): string => inspect(value, { depth: 4, breakLength: Number.POSITIVE_INFINITY });

/** With the stack down to where the bot was called. */
function thrown(error: unknown): string {
  if (!(error instanceof Error && error.stack)) return shown(error);
  const lines = error.stack.split("\n");
  const ours = lines.findIndex((line) => line.includes(import.meta.url));
  return lines.slice(0, ours < 0 ? undefined : ours).join("\n");
}

/** Makes a bot from someone's file. It gets copies of what it is shown, and whatever it does wrong throws a `BotError`. */
export function guardedBot(
  file: LoadedBot,
  game: Game,
  setup: BotSetup,
  about: Pick<Fault, "bot" | "seed">,
): Bot {
  let latest: View | undefined;
  const fail = (problem: string): never => {
    throw new BotError({ ...about, problem, view: latest });
  };
  const attempt = <Result>(call: () => Result): Result => {
    let result: Result;
    try {
      result = call();
    } catch (error) {
      return fail(`threw ${thrown(error)}`);
    }
    if (!(result instanceof Promise)) return result;
    result.catch(() => {});
    return fail("gave a promise. A bot's functions cannot be async.");
  };

  const bot = attempt(() => file.create({ ...setup, pack: structuredClone(setup.pack) }));
  if (typeof bot?.choose !== "function") fail("gave no choose(view) from create(setup).");

  const see = (view: View, events: readonly GameTypes["event"][]): void => {
    latest = view;
    attempt(() => bot.see?.(structuredClone(view), structuredClone(events)));
  };
  const choose = (view: View): GameTypes["move"] => {
    latest = view;
    const chosen = attempt(() => bot.choose(structuredClone(view)));
    const move = parse(game.move, chosen, "bad-intent");
    const refused = isRefusal(move) ? move : game.check(view, move);
    return refused
      ? fail(`played an illegal move, ${shown(chosen)}. ${refused.error.message}`)
      : (move as GameTypes["move"]);
  };
  const pace = (board: object): number => {
    const ms = attempt(() => bot.pace?.(structuredClone(board))) ?? 0;
    return ms >= 0 && ms <= LONGEST_PACE_MS
      ? Math.round(ms)
      : fail(`gave a pace of ${shown(ms)}, which is not from 0 to ${LONGEST_PACE_MS} ms.`);
  };
  return { choose, ...(bot.see && { see }), ...(bot.pace && { pace }) };
}
