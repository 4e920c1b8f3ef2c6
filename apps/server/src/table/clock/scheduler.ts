import { refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type { Change } from "../log/entry.ts";
import type { Play } from "../log/play.ts";
import { type BotSeats, viewFrom } from "./bot-seats.ts";
import { type Deadline, nextDeadline } from "./next-deadline.ts";
import type { Presence } from "./presence.ts";
import { extensionFor, type TimedTable } from "./wall-clock.ts";

const STORE_RETRY_MS = 1000;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** What the scheduler needs of its table. */
export interface ScheduledTable extends TimedTable {
  readonly presence: Presence;
  readonly bots: BotSeats;
  enqueue<Answer>(job: () => Promise<Answer>): Promise<Answer | Refusal>;
  commit(change: Change): Promise<number | Refusal>;
  standIn(member: string): void;
}

/** Keeps one timeout, for a table's earliest deadline, and does what falls due through the table's queue. */
export class Scheduler {
  readonly #table: ScheduledTable;
  #timer: NodeJS.Timeout | undefined;
  #notBefore = 0;
  #stopped = false;

  constructor(table: ScheduledTable) {
    this.#table = table;
  }

  /** Call it after every change to the table. */
  reschedule(): void {
    clearTimeout(this.#timer);
    const deadline = this.#next();
    if (!deadline) return;
    const wait = Math.max(deadline.at - this.#table.clock.now(), this.#notBefore - performance.now());
    this.#timer = setTimeout(
      () => this.#table.enqueue(() => this.#runDue()),
      Math.min(Math.max(0, wait), LONGEST_TIMEOUT_MS),
    );
  }

  /** Does one thing that is due, and says whether there was any. Bots do not pause for an empty table. */
  async step(): Promise<boolean> {
    return (await this.#table.enqueue(() => this.#runDue())) === true;
  }

  /** For good. */
  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #next(): Deadline | undefined {
    const { state, presence, services, clock } = this.#table;
    return this.#stopped ? undefined : nextDeadline(state, presence, services.settings, clock.now());
  }

  async #runDue(): Promise<boolean> {
    const table = this.#table;
    const deadline = this.#next();
    const unwatched = deadline?.kind === "bot" && table.presence.count === 0;
    let done = false;
    if (deadline && (unwatched || deadline.at <= table.clock.now())) {
      const outcome =
        deadline.kind === "stand-in"
          ? table.standIn(deadline.member)
          : await table.commit(this.#changeFor(deadline));
      if (outcome === refusal("store-unavailable")) this.#notBefore = performance.now() + STORE_RETRY_MS;
      else if (isRefusal(outcome) && outcome !== refusal("table-moved"))
        throw new Error(`The table's own ${deadline.kind} was refused.`);
      done = !isRefusal(outcome);
    }
    this.reschedule();
    return done;
  }

  #changeFor(deadline: Exclude<Deadline, { kind: "stand-in" }>): Change {
    if (deadline.kind === "pass-host") return { type: "arrange", set: { host: deadline.member } };
    if (!("seat" in deadline)) return { type: deadline.kind };
    const { state, bots } = this.#table;
    const play = state.play as Play;
    const { kind, seat } = deadline;
    if (kind === "bot") return { type: "move", seat, move: bots.choose(seat, play, state.lobby) };
    const extendedTo = extensionFor(deadline.at, this.#table);
    if (extendedTo !== undefined) return { type: "arrange", extendedTo };
    return { type: "move", seat, move: play.match.game.fallback(viewFrom(seat, play)), timedOut: true };
  }
}
