import { t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../../features/page/use-title.ts";
import { GAMES } from "../../games/registry.ts";
import { announce, toast } from "../../kit/index.ts";
import type { SeenTable } from "../../session/session.ts";
import { buzz, playSound } from "../../stage/sounds.ts";

/** Alerts a person who may be looking elsewhere. Alone at the table it is always their turn, so it keeps quiet. */
export function useTurnAlert({ state, seat }: SeenTable): void {
  const awaited = seat !== undefined && state.status === "playing" && state.awaiting.includes(seat);
  const mine = awaited && state.seats.length > 1;
  const cued = useRef<number>(undefined);
  const title = GAMES[state.game].title();
  useTitle(mine ? t`● Your turn · ${{ game: title }}` : title);
  useEffect(() => {
    if (!mine || cued.current === state.turn) return;
    cued.current = state.turn;
    announce(t`Your turn.`);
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
      if (change) tell(change);
    }
    if (table.isHost && !before.isHost) toast(t`You are the host now.`);
    const midMatch = before.state.status === "playing" && table.state.status === "playing";
    if (midMatch && before.seat === undefined && table.seat !== undefined)
      toast(t`The host has given you a seat.`);
  }, [table]);
}

function changeIn(then: SeatInfo | undefined, now: SeatInfo): string | undefined {
  const { name } = now;
  if (!then) return t`${name} sat down.`;
  if (now.bot) return then.bot ? undefined : t`A bot has taken ${name}'s seat.`;
  if (now.standIn && !then.standIn) return t`A bot is playing for ${name} until they return.`;
  if (now.connected && (then.standIn || then.bot)) return t`${name} is back.`;
  return undefined;
}
