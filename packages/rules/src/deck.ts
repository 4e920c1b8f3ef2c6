export const COLOURS = ["red", "blue", "yellow", "green"] as const;
export const SYMBOLS = ["deer", "fish", "bird", "tree", "mountain", "sun", "moon", "star"] as const;
export const WONDERS = ["legendary", "messenger", "guide", "gate", "shelter", "offering"] as const;

export type Colour = (typeof COLOURS)[number];
export type CardSymbol = (typeof SYMBOLS)[number];
export type Wonder = (typeof WONDERS)[number];

/** Each place's symbols, in the order of `COLOURS`. Neighbours in this list, two by two, are opposites. */
const PLACE_SYMBOLS = {
  Winterwoods: ["fish", "tree", "sun", "deer"],
  Summersands: ["moon", "bird", "star", "mountain"],
  "Longsong Sound": ["moon", "sun", "mountain", "deer"],
  "Quiet Quarry": ["star", "fish", "bird", "tree"],
  Greenfields: ["star", "sun", "deer", "bird"],
  Ashplains: ["tree", "mountain", "fish", "moon"],
  Highcrag: ["mountain", "deer", "fish", "bird"],
  Deephollow: ["sun", "star", "tree", "moon"],
  Dawnharbour: ["fish", "deer", "moon", "star"],
  Duskmoor: ["bird", "tree", "mountain", "sun"],
  Emberpeak: ["tree", "star", "deer", "mountain"],
  Frostmere: ["sun", "moon", "bird", "fish"],
  Oldbridge: ["deer", "bird", "moon", "tree"],
  Newhaven: ["mountain", "fish", "star", "sun"],
  Rainvale: ["deer", "mountain", "sun", "fish"],
  Thirstdunes: ["bird", "moon", "tree", "star"],
} as const satisfies Record<string, readonly CardSymbol[]>;

const BORDERS = {
  legendary: "multicolour",
  messenger: "multicolour",
  guide: "multicolour",
  gate: "black",
  shelter: "black",
  offering: "white",
} as const satisfies Record<Wonder, string>;

export type Place = keyof typeof PLACE_SYMBOLS;

/** Such as `oldbridge-red` or `gate-2`. */
export type CardId = string;

export interface PlaceCard {
  readonly id: CardId;
  readonly place: Place;
  readonly colour: Colour;
  readonly symbol: CardSymbol;
  readonly wonder?: undefined;
}

export interface WonderCard {
  readonly id: CardId;
  readonly wonder: Wonder;
  readonly border: (typeof BORDERS)[Wonder];
  readonly place?: undefined;
  readonly colour?: undefined;
  readonly symbol?: undefined;
}

export type Card = PlaceCard | WonderCard;

export const PLACES = Object.keys(PLACE_SYMBOLS) as readonly Place[];

export const OPPOSITE_PLACES: readonly (readonly Place[])[] = PLACES.flatMap((_, index) =>
  index % 2 === 0 ? [PLACES.slice(index, index + 2)] : [],
);

export const PLACE_CARDS: readonly PlaceCard[] = PLACES.flatMap((place) =>
  COLOURS.map((colour, index) => ({
    id: `${place.toLowerCase().replaceAll(" ", "")}-${colour}`,
    place,
    colour,
    symbol: PLACE_SYMBOLS[place][index] as CardSymbol,
  })),
);

const WONDER_CARDS: readonly WonderCard[] = WONDERS.flatMap((wonder) =>
  [1, 2, 3, 4].map((copy) => ({ id: `${wonder}-${copy}`, wonder, border: BORDERS[wonder] })),
);

/** All 88 cards. Shuffles start from this order, so changing it changes every stored match. */
export const DECK: readonly Card[] = [...PLACE_CARDS, ...WONDER_CARDS];

const BY_ID = new Map(DECK.map((card) => [card.id, card]));

export function isCardId(id: string): boolean {
  return BY_ID.has(id);
}

/** Throws for an id that is not in the deck. */
export function parseCard(id: CardId): Card {
  const card = BY_ID.get(id);
  if (!card) throw new RangeError(`There is no card "${id}".`);
  return card;
}
