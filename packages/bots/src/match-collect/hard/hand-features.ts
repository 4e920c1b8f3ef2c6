import { COLOURS, PLACES, SYMBOLS, WONDERS } from "@matchtable/rules/deck";
import { meldPoints, SMALLEST } from "@matchtable/rules/match-collect";
import { add, at, colourOf, FAMILIES, faceOf, familyOf, LEGENDARY, symbolOf } from "./card-numbers.ts";
import type { Odds } from "./odds.ts";
import type { Tableau } from "./tableau.ts";

/** A quick estimate of a hand. Fields named for outs count the live cards that would do that thing. */
const features = {
  /** The points that could be laid now, taking the richest kinds of meld first, and the cards left over. */
  ready: 0,
  loose: 0,
  fourthOuts: 0,
  fourthAskable: 0,
  rainbowOuts: 0,
  wildRainbowOuts: 0,
  farRainbows: 0,
  growthOuts: 0,
  /** Sets that a Legendary would turn into a Rainbow, and Legendaries already counted in `ready`. */
  threeColours: 0,
  wildsUsed: 0,
  symbolPairs: 0,
  symbolPairOuts: 0,
  symbolPairRainbows: 0,
  twins: 0,
  twinOuts: 0,
  singles: 0,
  singleOuts: 0,
  fourColourOuts: 0,
  threeColourOuts: 0,
  longestColour: 0,
  placePairs: 0,
  placePairOuts: 0,
  /** The same, for pairs that have a card counted in `ready`. */
  busyPairOuts: 0,
  placeOuts: 0,
  pairAskable: 0,
  singleAskable: 0,
  wonderPairOuts: 0,
  wonders: new Float64Array(WONDERS.length),
};

export type HandFeatures = Readonly<typeof features>;

function reset(): void {
  const f = features;
  f.ready = f.loose = f.fourthOuts = f.fourthAskable = 0;
  f.rainbowOuts = f.wildRainbowOuts = f.farRainbows = f.growthOuts = 0;
  f.threeColours = f.wildsUsed = f.symbolPairs = f.symbolPairOuts = 0;
  f.symbolPairRainbows = f.twins = f.twinOuts = f.singles = 0;
  f.singleOuts = f.fourColourOuts = f.threeColourOuts = f.longestColour = 0;
  f.placePairs = f.placePairOuts = f.busyPairOuts = f.placeOuts = 0;
  f.pairAskable = f.singleAskable = f.wonderPairOuts = 0;
}

const ALL_COLOURS = 2 ** COLOURS.length - 1;
const COLOUR_COUNT = Array.from(
  { length: ALL_COLOURS + 1 },
  (_, bits) => bits.toString(2).replaceAll("0", "").length,
);
const EXTRA_CARD = meldPoints("symbol-set", 4, false) - meldPoints("symbol-set", 3, false);
const FOURTH_CARD = meldPoints("location-group", 4, false) - meldPoints("location-group", 3, false);

// Scratch space: the cards not yet counted in `ready`, by group.
const families = new Float64Array(FAMILIES);
const symbols = new Float64Array(SYMBOLS.length);
const symbolColours = new Float64Array(SYMBOLS.length);
const colours = new Float64Array(COLOURS.length);

/** The result is overwritten by the next call: allocating one for each hand was most of a move's cost. */
export function featuresOf(hand: readonly number[], tableau: Tableau, odds: Odds): HandFeatures {
  reset();
  families.fill(0);
  colours.fill(0);
  for (const card of hand) {
    add(families, familyOf(card), 1);
    if (symbolOf(card) >= 0) add(colours, colourOf(card), 1);
  }
  for (let colour = 0; colour < COLOURS.length; colour++)
    features.longestColour = Math.max(features.longestColour, at(colours, colour));
  measureFamilies(tableau, odds);

  let loose = hand.filter((card) => symbolOf(card) >= 0 && at(families, familyOf(card)) > 0);
  countGroups(loose);
  const beforeSymbols = features.ready;
  for (let symbol = 0; symbol < SYMBOLS.length; symbol++) measureSymbol(symbol, tableau, odds);
  if (features.ready > beforeSymbols) {
    loose = loose.filter((card) => at(symbols, symbolOf(card)) > 0);
    countGroups(loose);
  }
  const beforeColours = features.ready;
  for (let colour = 0; colour < COLOURS.length; colour++) measureColour(colour, tableau, odds);
  if (features.ready > beforeColours) {
    loose = loose.filter((card) => at(colours, colourOf(card)) > 0);
    countGroups(loose);
  }
  measureLeftovers(loose, odds);
  return features;
}

function countGroups(cards: readonly number[]): void {
  for (let symbol = 0; symbol < SYMBOLS.length; symbol++) symbols[symbol] = symbolColours[symbol] = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) colours[colour] = 0;
  for (const card of cards) {
    add(symbols, symbolOf(card), 1);
    add(colours, colourOf(card), 1);
    symbolColours[symbolOf(card)] = at(symbolColours, symbolOf(card)) | (1 << colourOf(card));
  }
}

function takeWild(): boolean {
  if (!families[LEGENDARY]) return false;
  add(families, LEGENDARY, -1);
  features.wildsUsed++;
  return true;
}

function measureFamilies(tableau: Tableau, odds: Odds): void {
  for (let family = 0; family < FAMILIES; family++) {
    const held = at(families, family);
    const laid = tableau.familiesOfThree & (1 << family);
    if (held === 0 && !laid) continue;
    const outs = at(odds.families, family);
    const askable = family < PLACES.length ? at(odds.askable, family) : 0;
    if (laid || held >= SMALLEST["location-group"]) {
      features.ready += laid ? held * FOURTH_CARD : meldPoints("location-group", held, false);
      features.fourthOuts += outs;
      features.fourthAskable += askable;
      families[family] = 0;
    } else if (family >= PLACES.length) {
      if (held === 2) features.wonderPairOuts += outs;
    } else if (held === 2) {
      features.placePairs++;
      features.busyPairOuts += outs;
      features.pairAskable = Math.max(features.pairAskable, askable);
    } else {
      features.singleAskable = Math.max(features.singleAskable, askable);
    }
  }
}

/** The outs in the colours that a set lacks: their product, which is nothing if any colour is dead. */
function missingOuts(symbol: number, present: number, odds: Odds): number {
  let product = 1;
  for (let colour = 0; colour < COLOURS.length; colour++)
    if (!(present & (1 << colour))) product *= at(odds.faces, faceOf(symbol, colour));
  return product;
}

function measureSymbol(symbol: number, tableau: Tableau, odds: Odds): void {
  const held = at(symbols, symbol);
  const laid = tableau.symbolSets[symbol];
  const hasRainbow = tableau.rainbows & (1 << symbol);
  const present = at(symbolColours, symbol) | (laid?.colours ?? 0);
  const isSet = laid || held >= SMALLEST["symbol-set"];
  if (!isSet && !hasRainbow) return;
  symbols[symbol] = 0;
  features.growthOuts += at(odds.symbols, symbol);
  if (!isSet) {
    features.ready += held * EXTRA_CARD;
    return;
  }
  const missing = COLOURS.length - (COLOUR_COUNT[present] as number);
  const joins = missing === 1 && !laid?.wild && takeWild();
  const wild = joins || laid?.wild === true;
  const short = missing - Number(wild);
  const size = held + Number(joins) + (laid?.size ?? 0);
  features.ready += meldPoints(short > 0 ? "symbol-set" : "rainbow-set", size, wild) - (laid?.points ?? 0);
  if (missing === 1 && !wild) features.threeColours++;
  if (missing === 1 && !laid?.wild) features.rainbowOuts += missingOuts(symbol, present, odds);
  else if (short === 1) features.wildRainbowOuts += missingOuts(symbol, present, odds);
  else if (missing === 2) features.farRainbows += missingOuts(symbol, present, odds);
}

function measureColour(colour: number, tableau: Tableau, odds: Odds): void {
  const held = at(colours, colour);
  const outs = at(odds.colours, colour);
  const laid = tableau.colourSets & (1 << colour);
  const short = SMALLEST["colour-set"] - held;
  const wild = !laid && short === 1 && takeWild();
  if (laid || wild || short <= 0) {
    features.ready += laid ? held * EXTRA_CARD : meldPoints("colour-set", held + Number(wild), wild);
    features.growthOuts += outs;
    colours[colour] = 0;
  } else if (short === 1) features.fourColourOuts += outs;
  else if (short === 2) features.threeColourOuts += outs;
}

function measureLeftovers(loose: readonly number[], odds: Odds): void {
  features.loose = loose.length;
  for (let symbol = 0; symbol < SYMBOLS.length; symbol++) {
    const present = at(symbolColours, symbol);
    if (symbols[symbol] !== 2) continue;
    const isTwins = COLOUR_COUNT[present] === 1;
    const wild = takeWild();
    if (wild || isTwins) {
      features.ready += wild ? meldPoints("symbol-set", 3, true) : meldPoints("mirror-pair", 2, false);
      features.loose -= 2;
    }
    if (isTwins) features.twins++;
    else features.symbolPairs++;
    if (!isTwins) features.symbolPairRainbows += missingOuts(symbol, present, odds);
    features.symbolPairOuts += at(odds.symbols, symbol);
  }
  let seen = 0;
  for (const card of loose) {
    const family = familyOf(card);
    const outs = at(odds.families, family);
    if (symbols[symbolOf(card)] === 1) {
      features.singles++;
      features.singleOuts += at(odds.symbols, symbolOf(card));
      features.twinOuts += at(odds.faces, faceOf(symbolOf(card), colourOf(card)));
    }
    if (families[family] === 1 && outs > 1) features.placeOuts += outs - 1;
    if (seen & (1 << family)) {
      features.placePairOuts += outs;
      features.busyPairOuts -= outs;
    }
    seen |= 1 << family;
  }
  for (let kind = 0; kind < WONDERS.length; kind++) {
    features.wonders[kind] = at(families, PLACES.length + kind);
    features.loose += at(families, PLACES.length + kind);
  }
}
