import type { SeatInfo } from "@matchtable/protocol";
import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../../features/page/use-title.ts";
import { GAMES } from "../../games/registry.ts";
import { announce, toast } from "../../kit/index.ts";
import { table as tableText } from "../../messages/table.ts";
import type { SeenTable } from "../../session/session.ts";
import { buzz, playSound } from "../../stage/sounds.ts";

/** Alerts a person who may be looking elsewhere. Alone at the table it is always their turn, so it keeps quiet. */
export function useTurnAlert({ state, seat }: SeenTable): void {
  const awaited = seat !== undefined && state.status === "playing" && state.awaiting.includes(seat);
  const mine = awaited && state.seats.length > 1;
  const cued = useRef<number>(undefined);
  const title = GAMES[state.game].title();
  useTitle(mine ? tableText.yourTurnTitle(title) : title);
  useEffect(() => {
    if (!mine || cued.current === state.turn) return;
    cued.current = state.turn;
    announce(tableText.yourTurn);
    playSound("turn");
    buzz();
  }, [mine]);
}

/** Announces people coming and going. */
export function usePresenceAnnouncements(table: SeenTable): void {
  const last = useRef(table);
  useEffect(() => {
    const before = last.current;
    last.current = table;
    const tell = table.state.status === "playing" ? toast : announce;
    for (const [seat, now] of table.state.seats.entries()) {
      const then = before.state.seats.find(({ member }) => member === now.member);
      const change = now.member && seat !== table.seat && seat !== before.seat && changeIn(then, now);
      if (change) tell(tableText.presence[change](now.name));
    }
    if (table.isHost && !before.isHost) toast(tableText.nowHost);
    const midMatch = before.state.status === "playing" && table.state.status === "playing";
    if (midMatch && before.seat === undefined && table.seat !== undefined) toast(tableText.seatReceived);
  }, [table]);
}

function changeIn(then: SeatInfo | undefined, now: SeatInfo): keyof typeof tableText.presence | undefined {
  if (!then) return "sat";
  if (now.bot) return then.bot ? undefined : "replaced";
  if (now.standIn && !then.standIn) return "standIn";
  if (now.connected && (then.standIn || then.bot)) return "back";
  return undefined;
}
