import { t } from "@lingui/core/macro";
import type { CardId } from "@matchtable/rules/deck";
import { type Player, tally } from "@matchtable/rules/match-collect";
import { meldName } from "../phrases.ts";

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
  const melds = player.melds.map(({ kind, cards, points }) => ({ name: meldName(kind), cards, points }));
  if (player.wonders.length === 0) return melds;
  return [
    ...melds,
    {
      name: t`Wonders played`,
      caption: t({ message: "Played", context: "caption: Wonders played" }),
      cards: player.wonders,
      points: tally(player, []).wonders,
    },
  ];
}
