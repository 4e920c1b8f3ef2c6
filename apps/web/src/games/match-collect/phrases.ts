import type { CardId } from "@matchtable/rules/deck";
import type { Lack, Lay } from "@matchtable/rules/match-collect";
import { cards } from "../../messages/cards.ts";
import { table, words } from "../../messages/match-collect.ts";
import { cardPhrase } from "../../stage/cards/index.ts";

export function cardsPhrase(ids: readonly CardId[]): string {
  return words.and(ids.map(cardPhrase));
}

/** "Rainbow Set, 80" for a new meld, and "Rainbow Set, +50" for an addition. */
export function layPhrase({ kind, onto, points, gain }: Lay): string {
  return onto === undefined ? table.makes(words.kinds[kind], points) : table.grows(words.kinds[kind], gain);
}

export function lackPhrase(lack: Lack): string {
  return table.lacks(lack.count, wanted(lack), words.kinds[lack.kind], lack.points);
}

function wanted({ count, place, wonder, symbol, colour, colours }: Lack): string {
  const counted = (noun: string): string => (count > 1 ? table.several(noun) : noun);
  if (place) return table.from(cards.places[place]);
  if (wonder) return counted(cards.wonders[wonder]);
  const shades = (colours ?? (colour ? [colour] : [])).map((each) => cards.colours[each]);
  const shade = shades.length > count ? words.or(shades) : words.and(shades);
  if (symbol && shades.length > 1) return table.inColours(counted(cards.symbols[symbol]), shade);
  return [shade, symbol && counted(cards.symbols[symbol])].filter(Boolean).join(" ");
}
