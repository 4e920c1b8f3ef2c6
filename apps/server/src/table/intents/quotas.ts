import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Settings } from "../../settings.ts";
import { TokenBucket } from "../../token-bucket.ts";
import { type Change, packHashIn } from "../log/entry.ts";
import type { AppliedEntry } from "../log/replay-log.ts";
import { lengthOf } from "../log/stored-packs.ts";

/** What a log has used. */
export interface Usage {
  readonly logLength: number;
  /** The length of each pack's text, by its hash. */
  readonly packs: ReadonlyMap<string, number>;
}

const NO_PACKS: Usage["packs"] = new Map();

/** The ways out of a lobby, a pause or a match, and of a rude line. None can be repeated without something that is limited. */
const UNLIMITED = new Set<Change["type"]>(["open", "start", "resume", "end", "resign", "deleteChat"]);

/** How much people may add to one table's log. */
export class Quotas {
  readonly #settings: Settings;
  readonly #chat = new Map<string, TokenBucket>();
  #logLength = 0;
  #packs = NO_PACKS;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get usage(): Usage {
    return { logLength: this.#logLength, packs: this.#packs };
  }

  set usage({ logLength, packs }: Usage) {
    this.#logLength = logLength;
    this.#packs = packs;
  }

  note({ entry, data }: AppliedEntry): void {
    if (entry.type === "open") this.usage = { logLength: 0, packs: NO_PACKS };
    this.#logLength += data.length;
    if (entry.type !== "arrange") return;
    if (entry.dismiss) this.#chat.delete(entry.dismiss);
    const pack = entry.set?.pack;
    const hash = pack && packHashIn(data);
    if (!hash) return;
    this.#packs = new Map(this.#packs).set(hash, lengthOf(pack.pairs));
  }

  /** Players have room beyond the limit, so that a crowd's chat cannot keep them from their seats. */
  newcomer(spectates: boolean): Refusal | undefined {
    return this.#full(spectates ? 1 : 2);
  }

  /** Packs are counted apart from the log, and each only once. */
  upload(): Refusal | undefined {
    const limit = this.#settings.MAX_LOG_BYTES;
    const uploaded = [...this.#packs.values()].reduce((sum, length) => sum + length, 0);
    return uploaded < limit ? this.#full() : refusal("log-full.packs", { limit });
  }

  /** `accepted` is how many of this member's intents the match already holds. Seats are few, so a full log takes more. */
  charge(change: Change, member: string, accepted: number, addsSeat = false): Refusal | undefined {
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
    return change.type === "move" || addsSeat ? undefined : this.#full();
  }

  #full(times = 1): Refusal | undefined {
    const limit = this.#settings.MAX_LOG_BYTES;
    return this.#logLength < limit * times ? undefined : refusal("log-full", { limit });
  }
}
