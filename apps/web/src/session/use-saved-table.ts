import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { JoinedTable } from "./joined-table.ts";
import { codeHidden } from "./preferences.ts";
import { showTableAddress } from "./route.ts";
import { forgetTable, saveTable } from "./saved-tables.ts";
import type { Session } from "./session.ts";

const REPLAYS_KEPT = 20;

/** Keeps the token out of the address bar, and the code too when it is hidden. */
export function useAddress({ admission: { code, token }, watching }: JoinedTable): void {
  const hidden = codeHidden.value;
  useLayoutEffect(() => showTableAddress({ code, token, watch: watching }), [hidden, code, token, watching]);
}

/** Keeps this table's entry in `savedTables` up to date. */
export function useSavedTable(session: Session, cameToWatch: boolean): void {
  const { code, token } = session.client;
  const { state, seat, isHost } = session.table.value;
  const finished = state.status === "finished";
  const { slow } = state.settings;
  const watched = useRef(cameToWatch);
  watched.current &&= seat === undefined && !isHost;
  const watching = watched.current;
  useEffect(() => {
    // The way back to a party's table is through the party.
    if (state.party) return;
    const listed = state.tally.matches.map(({ replay }) => replay);
    const replays = [...new Set([...listed, state.replay ?? []].flat())].slice(-REPLAYS_KEPT);
    saveTable({ code, token, watching, finished, replays, ...(slow && { slow }) });
  }, [code, token, watching, finished, slow, state.replay]);
  useEffect(
    () => () => {
      if (session.client.ending?.code === "removed") forgetTable(token);
    },
    [session, token],
  );
}
