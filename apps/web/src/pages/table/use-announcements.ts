import { t } from "@lingui/core/macro";
import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../../features/page/use-title.ts";
import { GAMES } from "../../games/registry.ts";
import { announce, toast } from "../../kit/index.ts";
import type { SeenTable } from "../../session/session.ts";
import { buzz, playSound } from "../../stage/sounds.ts";
import { newsBetween } from "./news.ts";

/** Alerts a person who may be looking elsewhere. Alone at the table it is always their turn, so it keeps quiet. */
export function useTurnAlert({ state, seat }: SeenTable): void {
  const awaited = seat !== undefined && state.status === "playing" && state.awaiting.includes(seat);
  const mine = awaited && state.seats.length > 1;
  const cued = useRef<number>(undefined);
  const title = GAMES[state.game].title();
  const idleTitle = state.paused ? t`Paused · ${{ game: title }}` : title;
  useTitle(mine ? t`● Your turn · ${{ game: title }}` : idleTitle);
  // After a pause, whoever is to play needs telling again.
  if (state.paused) cued.current = undefined;
  useEffect(() => {
    if (!mine || cued.current === state.turn) return;
    cued.current = state.turn;
    announce(t`Your turn.`);
    playSound("turn");
    buzz();
  }, [mine]);
}

/** Tells of what has changed at the table, apart from the game's own events. */
export function useNews(table: SeenTable, member: string): void {
  const last = useRef(table.state);
  useEffect(() => {
    const before = last.current;
    last.current = table.state;
    const { heard, shown } = newsBetween(before, table.state, member);
    for (const text of heard) announce(text);
    if (shown.length > 0) toast(shown.join(" "));
  }, [table.state]);
}
