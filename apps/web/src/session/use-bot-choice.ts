import { useEffect, useRef } from "preact/hooks";
import { botChoices, botsFacing, chooseBots } from "./bot-choices.ts";
import type { SeenTable } from "./session.ts";

/** Remembers the bots of a match that starts here, however they were chosen, and whether they were beaten. */
export function useBotChoice({ state, seat }: SeenTable): void {
  const { game, status, result } = state;
  const before = useRef(status);
  useEffect(() => {
    const was = before.current;
    before.current = status;
    const bots = botsFacing(seat, state);
    if (!bots || was === status) return;
    if (status === "playing") chooseBots(game, bots);
    // Bots that took the seats of people who left were nobody's choice.
    const chosen = botChoices.peek()[game];
    if (!result || chosen?.level !== bots.level || chosen.count !== bots.count) return;
    chooseBots(game, { ...bots, beaten: !result.reason && result.winners.join() === `${seat}` });
  }, [status]);
}
