import type { LocalRooms } from "../placement.ts";
import type { Leases } from "./leases.ts";

/**
 * Closes the rooms whose tables another process has taken, and corrects the leases of the rest. The two
 * halves fail independently, so a process that has lost Redis still learns from the store that a room is stale.
 * Says whether both succeeded.
 */
export async function reconcile(rooms: LocalRooms, leases: Leases, me: string): Promise<boolean> {
  const open = await rooms.opened();
  const repairLeases = async (): Promise<void> => {
    const listed = new Set(await leases.listed());
    const strays = [...listed].filter((code) => !rooms.has(code));
    const unlisted = open.filter((code) => !listed.has(code) && rooms.has(code));
    await Promise.all([
      ...strays.map((code) => leases.release(code)),
      ...unlisted.map(async (code) => {
        const owner = await leases.place(code, "here");
        if (!owner) throw new Error("This process's lease has ended.");
        if (owner !== me) await rooms.evict(code);
      }),
    ]);
  };
  const outcomes = await Promise.allSettled([repairLeases(), rooms.evictTakenOver(open)]);
  return outcomes.every(({ status }) => status === "fulfilled");
}
