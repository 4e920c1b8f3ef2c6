import { msg, plural, select, t } from "@lingui/core/macro";
import type { CardId, CardSymbol } from "@matchtable/rules/deck";
import type { Lack, Lay, MeldKind } from "@matchtable/rules/match-collect";
import { andList, formatGain, formatNumber, orList } from "../../i18n/index.ts";
import { cardPhrase, colourName, placeName, wonderName } from "../../stage/cards/index.ts";

const MELD_NAMES = {
  "mirror-pair": msg`Mirror Pair`,
  "symbol-set": msg`Symbol Set`,
  "colour-set": msg`Colour Set`,
  "rainbow-set": msg`Rainbow Set`,
  "location-group": msg`Location Group`,
  "wonder-set": msg`Wonder Set`,
};

export function meldName(kind: MeldKind): string {
  return t(MELD_NAMES[kind]);
}

export function cardsPhrase(ids: readonly CardId[]): string {
  return andList(ids.map(cardPhrase));
}

/** "Rainbow Set, 80" for a new meld, and "Rainbow Set, +50" for an addition. */
export function meldPhrase(kind: MeldKind, points: string): string {
  return t`${{ meld: meldName(kind) }}, ${points}`;
}

export function layPhrase({ kind, onto, points, gain }: Lay): string {
  return meldPhrase(kind, onto === undefined ? formatNumber(points) : formatGain(gain));
}

export function lackPhrase(lack: Lack): string {
  const [cards, meld] = [wanted(lack), meldPhrase(lack.kind, formatNumber(lack.points))];
  return t({ message: `${cards} → ${meld}`, comment: "As in: two more birds → Symbol Set, 30" });
}

function wanted({ count, place, wonder, symbol, colour, colours = colour ? [colour] : [] }: Lack): string {
  if (place)
    return t`${plural(count, { one: "one", 2: "two", other: "#" })} more from ${{ place: placeName(place) }}`;
  if (wonder) {
    const name = wonderName(wonder);
    return plural(count, { one: `one more ${name}`, 2: `two more ${name}s`, other: `# more ${name}s` });
  }
  const shades = (colours.length > count ? orList : andList)(colours.map(colourName));
  if (!symbol)
    return t`${plural(count, { one: "one", 2: "two", 3: "three", 4: "four", other: "#" })} more ${{ colour: shades }}`;
  if (colours.length === 0) return moreOf(symbol, count);
  if (colours.length > 1)
    return t({
      message: `${{ cards: moreOf(symbol, count) }} (${{ colours: shades }})`,
      comment: "As in: two more birds (red and blue)",
    });
  return t`one more ${select({ colour: String(colours[0]) }, { red: "red", blue: "blue", yellow: "yellow", other: "green" })} ${select(symbol, { deer: "deer", fish: "fish", bird: "bird", tree: "tree", mountain: "mountain", sun: "sun", moon: "moon", other: "star" })}`;
}

function moreOf(symbol: CardSymbol, count: number): string {
  return t`${plural(count, { one: "one", 2: "two", 3: "three", 4: "four", other: "#" })} more ${select(
    symbol,
    {
      deer: "deer",
      fish: "fish",
      bird: plural(count, { one: "bird", other: "birds" }),
      tree: plural(count, { one: "tree", other: "trees" }),
      mountain: plural(count, { one: "mountain", other: "mountains" }),
      sun: plural(count, { one: "sun", other: "suns" }),
      moon: plural(count, { one: "moon", other: "moons" }),
      other: plural(count, { one: "star", other: "stars" }),
    },
  )}`;
}
