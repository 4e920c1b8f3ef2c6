import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Settings } from "../../settings.ts";
import { TokenBucket } from "../../token-bucket.ts";
import type { Change, Entry } from "../log/entry.ts";

/** The ways out of a lobby, a pause or a match, and of a rude line. None can be repeated without something that is limited. */
const UNLIMITED = new Set<Change["type"]>(["open", "start", "resume", "end", "resign", "deleteChat"]);

/** How much people may add to one table's log, which is read whole whenever the table is revived. */
export class Quotas {
  readonly #settings: Settings;
  readonly #chat = new Map<string, TokenBucket>();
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
    return refusal("log-full", { limit: MAX_LOG_BYTES });
  }

  /** `accepted` is how many of this member's intents the match already holds. */
  charge(change: Change, member: string, accepted: number): Refusal | undefined {
    const { MAX_INTENTS_PER_MATCH, MAX_CHATS_PER_MINUTE } = this.#settings;
    if (UNLIMITED.has(change.type) || (change.type === "arrange" && change.dismiss)) return undefined;
    if (accepted >= MAX_INTENTS_PER_MATCH) {
      return refusal("too-many-intents", { limit: MAX_INTENTS_PER_MATCH });
    }
    if (change.type === "chat") {
      const bucket = this.#chat.get(member) ?? new TokenBucket(MAX_CHATS_PER_MINUTE, 60_000);
      this.#chat.set(member, bucket);
      if (!bucket.take()) {
        return refusal("chat-too-fast", { limit: MAX_CHATS_PER_MINUTE });
      }
    }
    return change.type === "move" ? undefined : this.full();
  }
}
