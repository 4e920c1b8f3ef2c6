import { type PlayOn, refusal } from "@matchtable/protocol";
import { type GameId, isRefusal, type Refusal } from "@matchtable/rules";
import { backgroundTurn } from "../background.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import type { Services } from "../services.ts";
import type { Newcomer } from "../table/lobby/admission.ts";
import { type PracticePlan, playOnPlan, practiceEntries, practiceOpening } from "../table/lobby/practice.ts";
import { encodeEntry } from "../table/log/entry.ts";
import { recordOf } from "../table/log/match-record.ts";
import { askTable, createTable } from "./tables.ts";

const ENTRIES_AT_ONCE = 50;

/** Only a finished match is filed under a replay id, so no plan holds the seed of one in play. */
export async function planFromReplay(
  from: PlayOn,
  game: GameId | undefined,
  rooms: RoomCache,
  { store }: Services,
): Promise<PracticePlan | Refusal> {
  const log = /^[0-9a-f]{32}$/.test(from.replay) && (await store.loadMatch(from.replay));
  if (!log) return refusal("no-such-replay");
  const record = await recordOf(store, log);
  // Other tables may still be playing these cards.
  const released = record.sameDeals && (await askTable(rooms, log.code, "released", {}));
  return isRefusal(released) ? released : playOnPlan(record, from, game);
}

/**
 * Stores a practice table as an ordinary log, so that its history, bots, rewind and replay need nothing of the match
 * that it came from. Nobody is told the code of one that fails halfway, and it expires.
 */
export async function createPracticeTable(
  plan: PracticePlan,
  creatorAt: (code: string) => Newcomer,
  rooms: RoomCache,
  services: Services,
): Promise<string | Refusal> {
  const code = await createTable((fresh) => practiceOpening(plan, creatorAt(fresh)), rooms, services);
  if (isRefusal(code)) return code;
  const entries = practiceEntries(plan);
  try {
    for (let first = 0; first < entries.length; first += ENTRIES_AT_ONCE) {
      await backgroundTurn();
      const writes = entries.slice(first, first + ENTRIES_AT_ONCE).map((entry, index) => {
        // Until its last entry is stored it counts as a lobby, which expires.
        const starts = entry === entries.at(-1);
        return services.store.append({ code, seq: 2 + first + index, data: encodeEntry(entry), starts });
      });
      await Promise.all(writes);
    }
  } catch (err) {
    services.log.error({ table: code, err }, "could not store a practice table");
    return refusal("store-unavailable");
  }
  return code;
}
