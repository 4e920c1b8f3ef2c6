import { type CardId, parseCard } from "../deck.ts";
import type { Seat } from "../game.ts";
import { topScorers } from "../top-scorers.ts";
import type { Board, Player, Tally } from "./types.ts";

export const POINTS = { playedWonder: 5, goingOut: 25, cardInHand: -5, wonderInHand: -10 } as const;
export const MAX_ROUNDS = 30;

/** What a player scores if the round ends on this hand. */
export function tally(player: Player, hand: readonly CardId[], wentOut = false): Tally {
  const melds = player.melds.reduce((sum, meld) => sum + meld.points, 0);
  const wonders = player.wonders.length * POINTS.playedWonder;
  const goingOut = wentOut ? POINTS.goingOut : 0;
  const penalty = player.sheltered ? 0 : hand.reduce((sum, id) => sum + costInHand(id), 0);
  return { melds, wonders, goingOut, penalty, score: melds + wonders + goingOut + penalty };
}

function costInHand(id: CardId): number {
  return parseCard(id).wonder ? POINTS.wonderInHand : POINTS.cardInHand;
}

export function leaders(players: readonly Player[]): Seat[] {
  return topScorers(players.map((player) => player.total));
}

/** Whether the round just scored was the last. */
export function isDecided({ players, round, target }: Board): boolean {
  const reached = players.some((player) => player.total >= target);
  return round >= MAX_ROUNDS || (reached && leaders(players).length === 1);
}

/** The lowest total. Of several, the first clockwise after the last starter. */
export function nextStarter({ players, starter }: Board): Seat {
  const lowest = Math.min(...players.map((player) => player.total));
  const clockwise = players.map((_, step) => (starter + 1 + step) % players.length);
  return clockwise.find((seat) => players[seat]?.total === lowest) as Seat;
}
