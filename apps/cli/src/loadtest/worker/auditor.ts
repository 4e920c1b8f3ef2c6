import { setTimeout as sleep } from "node:timers/promises";
import { Api, ApiError } from "@matchtable/client";
import type { MatchRecord } from "@matchtable/rules";
import pMap from "p-map";
import { withReplay } from "../../bot-file/fault.ts";
import type { Plan } from "../plan.ts";
import type { Meter } from "./meter.ts";
import type { Witness } from "./witness.ts";

/** About 25 MB. With more views waiting, matches are audited while the run goes on. */
const MOST_WAITING = 1_000_000;
const AUDITS_AT_ONCE = 8;
const RATE_LIMITED = { pauseMs: 500, tries: 120 };

/** Checks finished matches against their replays. It waits for the end of the run, since replays cost the server time. */
export class Auditor {
  readonly #api: Api;
  readonly #meter: Meter;
  readonly #waiting: (readonly [replay: string, Witness])[] = [];
  readonly #underWay = new Set<Promise<void>>();
  #views = 0;
  #faultSaved = false;

  constructor({ url, adminToken }: Plan, meter: Meter) {
    this.#api = new Api(url, adminToken);
    this.#meter = meter;
  }

  add(replay: string, witness: Witness): void {
    this.#waiting.push([replay, witness]);
    this.#views += witness.views;
    while (this.#views > MOST_WAITING) {
      const audit = this.#audit(...(this.#waiting.shift() as [string, Witness]));
      this.#underWay.add(audit);
      void audit.then(() => this.#underWay.delete(audit));
    }
  }

  async finish(): Promise<void> {
    const audit = (match: readonly [string, Witness]): unknown =>
      this.#meter.unanswered || this.#audit(...match);
    await pMap(this.#waiting.splice(0), audit, { concurrency: AUDITS_AT_ONCE });
    await Promise.all(this.#underWay);
  }

  async #audit(replay: string, witness: Witness): Promise<void> {
    const meter = this.#meter;
    this.#views -= witness.views;
    let record: MatchRecord;
    try {
      record = await this.#fetch(replay);
    } catch (error) {
      return meter.failure(error);
    }
    meter.tally.audited += witness.views;
    if (!witness.agreesWith(record)) meter.tally.desyncs++;
    if (!witness.fault || this.#faultSaved) return;
    this.#faultSaved = true;
    meter.tally.botFaults.push(withReplay(witness.fault, record));
  }

  async #fetch(replay: string): Promise<MatchRecord> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.#meter.inTime(this.#api.replay(replay));
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 429) || tries === RATE_LIMITED.tries) throw error;
      }
      await sleep(RATE_LIMITED.pauseMs);
    }
  }
}
