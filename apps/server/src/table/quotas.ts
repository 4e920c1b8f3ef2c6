import { type Refusal, refuse } from "@matchtable/rules";
import { Allowance } from "../allowance.ts";
import type { Settings } from "../settings.ts";
import type { Change, Entry } from "./entry.ts";

/** How much people may add to one table's log, which is read whole whenever the table is revived. */
export class Quotas {
  readonly #settings: Settings;
  readonly #chat = new Map<string, Allowance>();
  #logLength = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** `length` is that of the entry as stored. */
  note(entry: Entry, length: number): void {
    this.#logLength = (entry.type === "open" ? 0 : this.#logLength) + length;
    if (entry.type === "arrange" && entry.dismiss) this.#chat.delete(entry.dismiss);
  }

  /** Refuses chat, newcomers, packs and other arrangements once the log is full. Play goes on. */
  full(): Refusal | undefined {
    const { MAX_LOG_BYTES } = this.#settings;
    if (this.#logLength < MAX_LOG_BYTES) return undefined;
    return refuse("log-full", `This match's log has reached ${MAX_LOG_BYTES} bytes, so only play goes on.`);
  }

  /** `accepted` is how many of this member's intents the match already holds. */
  charge(change: Change, member: string, accepted: number): Refusal | undefined {
    const { MAX_INTENTS_PER_MATCH, MAX_CHATS_PER_MINUTE } = this.#settings;
    const wayOut =
      change.type === "open" || change.type === "start" || (change.type === "arrange" && change.dismiss);
    if (wayOut) return undefined;
    if (accepted >= MAX_INTENTS_PER_MATCH) {
      return refuse(
        "too-many-intents",
        `One person can send at most ${MAX_INTENTS_PER_MATCH} intents in a match.`,
      );
    }
    if (change.type === "chat") {
      const allowance = this.#chat.get(member) ?? new Allowance(MAX_CHATS_PER_MINUTE, 60_000);
      this.#chat.set(member, allowance);
      if (!allowance.take()) {
        return refuse("chat-too-fast", `You can send at most ${MAX_CHATS_PER_MINUTE} chat lines a minute.`);
      }
    }
    return change.type === "move" ? undefined : this.full();
  }
}
