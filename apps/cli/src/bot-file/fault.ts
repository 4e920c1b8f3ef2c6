import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { GameTypes, MatchRecord, SeatView } from "@matchtable/rules";
import { writeOrFail } from "../failure.ts";

/** What a bot did wrong. It is plain data, since it crosses from workers. */
export interface Fault {
  readonly bot: string;
  /** The rest of a sentence that begins with the bot's name. */
  readonly problem: string;
  readonly seed: string;
  /** Absent if it failed before it was shown anything. */
  readonly view?: SeatView<GameTypes>;
  /** The file in which the match was saved. */
  readonly replay?: string;
}

export class BotError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(`${fault.bot} ${fault.problem}`);
    this.fault = fault;
  }
}

export function saveRecord(file: string, record: MatchRecord): void {
  writeOrFail(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(record));
  });
}

/** Saves the match in the current folder, named for its deal. */
export function withReplay(fault: Fault, record: MatchRecord): Fault {
  const replay = `bot-fault-${record.commitment.slice(0, 8)}.json`;
  try {
    saveRecord(replay, record);
    return { ...fault, replay };
  } catch (error) {
    return { ...fault, problem: `${fault.problem}\n${(error as Error).message}` };
  }
}

export function describeFault({ bot, problem, seed, view, replay }: Fault): string {
  return [
    `${bot} ${problem}`,
    `Seed: ${seed}`,
    ...(view ? [`View: ${JSON.stringify(view)}`] : []),
    ...(replay ? [`Replay: ${replay}`] : []),
  ].join("\n");
}
