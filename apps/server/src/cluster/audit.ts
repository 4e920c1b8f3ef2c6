import type { Directory } from "../room/directory.ts";
import type { Roster } from "./roster.ts";

/**
 * Closes the rooms whose tables another process has taken, and puts the roster right about the rest. The two
 * halves fail apart, so a process that has lost Redis still learns from the store that a room is stale.
 * Says whether both succeeded.
 */
export async function audit(directory: Directory, roster: Roster, me: string): Promise<boolean> {
  const open = await directory.opened();
  const mendRoster = async (): Promise<void> => {
    const listed = new Set(await roster.listed());
    const strays = [...listed].filter((code) => !directory.has(code));
    const unlisted = open.filter((code) => !listed.has(code) && directory.has(code));
    await Promise.all([
      ...strays.map((code) => roster.release(code)),
      ...unlisted.map(async (code) => {
        const owner = await roster.place(code, "here");
        if (!owner) throw new Error("This process's lease has ended.");
        if (owner !== me) await directory.evict(code);
      }),
    ]);
  };
  const outcomes = await Promise.allSettled([mendRoster(), directory.evictTakenOver(open)]);
  return outcomes.every(({ status }) => status === "fulfilled");
}
