import { isRefusal } from "@matchtable/rules";
import type { DueWork } from "../due-work.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import type { Services } from "../services.ts";
import { askTable } from "./tables.ts";

/** A waking that stores nothing, as when its process dies, is tried again after this. */
const RETRY_MS = 15_000;
const SUSPENDED_RETRY_MS = 3_600_000;

/** Gives a room to each slow table whose turn clock has run out or whose bot is to move. */
export function waking({ store }: Services, rooms: RoomCache): DueWork<string> {
  return {
    name: "wake slow tables",
    atOnce: 16,
    claim: async (limit) =>
      rooms.trouble ? [] : store.slowTables.claimDue(Date.now(), Date.now() + RETRY_MS, limit),
    async run(code): Promise<void> {
      const answer = await askTable(rooms, code, "wake", {});
      if (isRefusal(answer) && answer.error.code === "table-suspended")
        await store.slowTables.putOff(code, Date.now() + SUSPENDED_RETRY_MS);
    },
  };
}
