import { msg, t } from "@lingui/core/macro";
import type { Colour, Place, Wonder } from "@matchtable/rules/deck";

// lingui-set context="colour of a card"
const COLOURS = { red: msg`red`, blue: msg`blue`, yellow: msg`yellow`, green: msg`green` };

// lingui-set context="initial of a colour, printed on a card"
const LETTERS = { red: msg`R`, blue: msg`B`, yellow: msg`Y`, green: msg`G` };

// lingui-set context="Wonder"
const WONDERS = {
  legendary: msg`Legendary`,
  messenger: msg`Messenger`,
  guide: msg`Guide`,
  gate: msg`Gate`,
  shelter: msg`Shelter`,
  offering: msg`Offering`,
};

// lingui-set context="place on a card"
const PLACES = {
  Winterwoods: msg`Winterwoods`,
  Summersands: msg`Summersands`,
  "Longsong Sound": msg`Longsong Sound`,
  "Quiet Quarry": msg`Quiet Quarry`,
  Greenfields: msg`Greenfields`,
  Ashplains: msg`Ashplains`,
  Highcrag: msg`Highcrag`,
  Deephollow: msg`Deephollow`,
  Dawnharbour: msg`Dawnharbour`,
  Duskmoor: msg`Duskmoor`,
  Emberpeak: msg`Emberpeak`,
  Frostmere: msg`Frostmere`,
  Oldbridge: msg`Oldbridge`,
  Newhaven: msg`Newhaven`,
  Rainvale: msg`Rainvale`,
  Thirstdunes: msg`Thirstdunes`,
};

// lingui-set context="place on the smallest cards, in at most seven letters"
const SHORT_PLACES = {
  Winterwoods: msg`Winter`,
  Summersands: msg`Summer`,
  "Longsong Sound": msg`Sound`,
  "Quiet Quarry": msg`Quarry`,
  Greenfields: msg`Fields`,
  Ashplains: msg`Ash`,
  Highcrag: msg`Crag`,
  Deephollow: msg`Hollow`,
  Dawnharbour: msg`Dawn`,
  Duskmoor: msg`Dusk`,
  Emberpeak: msg`Ember`,
  Frostmere: msg`Frost`,
  Oldbridge: msg`Bridge`,
  Newhaven: msg`Haven`,
  Rainvale: msg`Rain`,
  Thirstdunes: msg`Dunes`,
};

export const colourName = (colour: Colour): string => t(COLOURS[colour]);
export const colourLetter = (colour: Colour): string => t(LETTERS[colour]);
export const wonderName = (wonder: Wonder): string => t(WONDERS[wonder]);
export const placeName = (place: Place): string => t(PLACES[place]);
export const shortPlaceName = (place: Place): string => t(SHORT_PLACES[place]);
