import type { SeatInfo } from "@matchtable/protocol";
import { useEffect, useRef } from "preact/hooks";
import { announce, toast } from "../kit/index.ts";
import { games } from "../messages/games.ts";
import { table } from "../messages/table.ts";
import { useTitle } from "../shell/use-page.ts";
import type { Scene } from "./session.ts";
import { buzz, playSound } from "./sounds.ts";

/** Calls a person whose eyes are elsewhere. Alone at the table it is always their turn, so it keeps quiet. */
export function useTurnCue({ state, seat }: Scene): void {
  const awaited = seat !== undefined && state.status === "playing" && state.awaiting.includes(seat);
  const mine = awaited && state.seats.length > 1;
  const cued = useRef<number>(undefined);
  const { title } = games[state.game];
  useTitle(mine ? table.yourTurnTitle(title) : title);
  useEffect(() => {
    if (!mine || cued.current === state.turn) return;
    cued.current = state.turn;
    announce(table.yourTurn);
    playSound("turn");
    buzz();
  }, [mine]);
}

/** Tells of people coming and going. The badges show it; this says it when it happens. */
export function usePresenceNews(scene: Scene): void {
  const last = useRef(scene);
  useEffect(() => {
    const before = last.current;
    last.current = scene;
    const tell = scene.state.status === "playing" ? toast : announce;
    for (const [seat, now] of scene.state.seats.entries()) {
      const then = before.state.seats.find(({ member }) => member === now.member);
      const change = now.member && seat !== scene.seat && seat !== before.seat && changeIn(then, now);
      if (change) tell(table.presence[change](now.name));
    }
    if (scene.isHost && !before.isHost) toast(table.nowHost);
    const midMatch = before.state.status === "playing" && scene.state.status === "playing";
    if (midMatch && before.seat === undefined && scene.seat !== undefined) toast(table.seatReceived);
  }, [scene]);
}

function changeIn(then: SeatInfo | undefined, now: SeatInfo): keyof typeof table.presence | undefined {
  if (!then) return "sat";
  if (now.bot) return then.bot ? undefined : "replaced";
  if (now.standIn && !then.standIn) return "standIn";
  if (now.connected && (then.standIn || then.bot)) return "back";
  return undefined;
}
