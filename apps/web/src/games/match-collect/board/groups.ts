import type { CardId } from "@matchtable/rules/deck";
import { type Player, tally } from "@matchtable/rules/match-collect";
import { table, words } from "../../../messages/match-collect.ts";

/** Cards that score together. */
export interface Group {
  readonly name: string;
  /** A shorter name, for under a single card. */
  readonly caption?: string;
  readonly cards: readonly CardId[];
  readonly points: number;
}

/** What lies in front of a player: their melds, in order, and then the Wonders that they played. */
export function groupsOf(player: Player): Group[] {
  const melds = player.melds.map(({ kind, cards, points }) => ({ name: words.kinds[kind], cards, points }));
  if (player.wonders.length === 0) return melds;
  return [
    ...melds,
    {
      name: table.wondersPlayed,
      caption: table.played,
      cards: player.wonders,
      points: tally(player, []).wonders,
    },
  ];
}
