import { msg, t } from "@lingui/core/macro";
import { type CardId, WONDERS } from "@matchtable/rules/deck";
import {
  MAX_ROUNDS,
  MAX_TURNS,
  MELD_KINDS,
  type MeldKind,
  POINTS,
  scoreMeld,
} from "@matchtable/rules/match-collect";
import type { ComponentChildren, VNode } from "preact";
import { formatGain, formatNumber, withBold } from "../../i18n/index.ts";
import { CardFace, CardRow, PlaceNames, wonderName } from "../../stage/cards/index.ts";
import { meldPhrase } from "./phrases.ts";
import "./rules.css";

const EXAMPLES: Readonly<Record<MeldKind, readonly CardId[]>> = {
  "mirror-pair": ["oldbridge-red", "rainvale-red"],
  "symbol-set": ["winterwoods-red", "newhaven-blue", "highcrag-yellow"],
  "colour-set": [
    "summersands-blue",
    "deephollow-blue",
    "duskmoor-blue",
    "frostmere-blue",
    "greenfields-blue",
  ],
  "rainbow-set": ["oldbridge-red", "dawnharbour-blue", "emberpeak-yellow", "winterwoods-green"],
  "location-group": ["thirstdunes-red", "thirstdunes-blue", "thirstdunes-green"],
  "wonder-set": ["guide-1", "guide-2", "guide-3"],
};

const SAMPLE = ["greenfields-red", "longsongsound-blue", "quietquarry-yellow", "ashplains-green"];

const MELD_RULES = {
  "mirror-pair": msg`Two cards alike in both colour and symbol. It never grows.`,
  "symbol-set": msg`Three or more of one symbol, and 10 for each extra. With all four colours it turns into a Rainbow.`,
  "colour-set": msg`Five or more of one colour, and 10 for each extra.`,
  "rainbow-set": msg`One symbol in all four colours, and 10 for each extra of that symbol.`,
  "location-group": msg`Three cards of one place, or 100 for all four.`,
  "wonder-set": msg`Three of the same Wonder, or 100 for all four.`,
};

const WONDER_RULES = {
  legendary: msg`Melded, never played. One may stand in for a card in a Symbol Set or Colour Set, for 10 extra, or for a colour in a Rainbow, which then starts at 60. It cannot join a finished Rainbow.`,
  messenger: msg`Name any place, and everyone gives you their cards from it. If nobody has one, draw a card. Your free ask is not spent.`,
  guide: msg`Look at the deck's top four cards, keep two, and put the rest back in any order.`,
  gate: msg`End your turn with no discard and start a fresh one, which may have a Wonder of its own.`,
  shelter: msg`Either protect your hand, so that it costs nothing when the round ends, or take any one card from the pile.`,
  offering: msg`Either take up to two cards from anywhere in the pile and give as many back, or put any number of cards on the pile and draw as many.`,
};

function defined(term: string, meaning: string): ComponentChildren {
  return withBold(
    t({ message: `<b>${term}.</b> ${meaning}`, comment: "A term of the rules, and what it means" }),
  );
}

export function Rules(): VNode {
  return (
    <section class="mc-rules">
      <p>{t`Collect cards that belong together and lay them down as melds. Rounds are dealt until someone has 800 points, or 700 with three or four players.`}</p>
      <h3>{t`The cards`}</h3>
      <CardRow cards={SAMPLE} />
      <p>{t`Each of the 64 place cards has a colour (its border and letter), a symbol in the corner, and a place. There are 16 of each colour, 8 of each symbol and 4 of each place. The other 24 cards are Wonders. Two players get 12 cards each; more players get 10.`}</p>
      <h3>{t`Your turn`}</h3>
      <p>{t`The steps go in this order. Only the first and last are required, and doing a later one passes over the rest.`}</p>
      <ol>
        <li>{withBold(t`<b>Draw</b> the top card of the deck or of the discard pile.`)}</li>
        <li>
          {withBold(
            t`<b>Ask</b> for a place that you have two cards from in hand. Everyone gives you all of theirs. You get one ask a round, hit or miss.`,
          )}
        </li>
        <li>
          {withBold(
            t`<b>Meld</b> as often as you like, or add to your own melds, but keep a card to discard. You can take this turn's melds back, last first, until you play a Wonder or discard.`,
          )}
        </li>
        <li>{withBold(t`<b>Play a Wonder,</b> one at most.`)}</li>
        <li>{withBold(t`<b>Discard</b> one card. It may be the one that you just took.`)}</li>
      </ol>
      <h3>{t`Melds`}</h3>
      <ul class="mc-examples">
        {MELD_KINDS.map((kind) => (
          <li key={kind} class="stack">
            <CardRow cards={EXAMPLES[kind]} />
            <p>
              {defined(
                meldPhrase(kind, formatNumber(scoreMeld(EXAMPLES[kind])?.points ?? 0)),
                t(MELD_RULES[kind]),
              )}
            </p>
          </li>
        ))}
      </ul>
      <p>{t`A card counts in one meld only, and melds are never split or merged.`}</p>
      <h3>{t`Wonders`}</h3>
      <p>{t`A Wonder that you play stays face up in front of you. One that you discard or meld does nothing.`}</p>
      <ul class="mc-examples">
        {WONDERS.map((wonder) => (
          <li key={wonder} class="mc-wonder-rule">
            <CardFace id={`${wonder}-1`} decorative />
            <p>{defined(wonderName(wonder), t(WONDER_RULES[wonder]))}</p>
          </li>
        ))}
      </ul>
      <h3>{t`The end of a round`}</h3>
      <p>{t`A round ends when someone goes out by discarding their last card, or after the turn in which the deck runs out. Losing your last card to an ask is not going out. Everyone scores their melds, and then:`}</p>
      <ul>
        <li>{withBold(t`<b>${{ points: formatGain(POINTS.goingOut) }}</b> for going out`)}</li>
        <li>{withBold(t`<b>${{ points: formatGain(POINTS.playedWonder) }}</b> for each Wonder played`)}</li>
        <li>
          {withBold(t`<b>${{ points: formatGain(POINTS.cardInHand) }}</b> for each place card left in hand`)}
        </li>
        <li>
          {withBold(t`<b>${{ points: formatGain(POINTS.wonderInHand) }}</b> for each Wonder left in hand`)}
        </li>
      </ul>
      <p>{t`The lowest total starts the next round. Once someone reaches the target the highest total wins, and a tie for first plays on. A round stops after ${{ turns: MAX_TURNS }} turns, and a match after ${{ rounds: MAX_ROUNDS }} rounds.`}</p>
      <h3>{t`Variations`}</h3>
      <ul>
        <li>
          {defined(
            t({ message: "Reshuffle", context: "option" }),
            t`An empty deck is refilled from the discards, so a round lasts until someone goes out. Best with four players.`,
          )}
        </li>
        <li>{defined(t`Quick rounds`, t`You may take the top discard only to meld it straight away.`)}</li>
        <li>{defined(t`Match length`, t`A shorter or longer match moves the target by 200 points.`)}</li>
      </ul>
      <PlaceNames />
      <h3>{t`Keyboard`}</h3>
      <ul>
        <li>{withBold(t`<b>← →</b> Move through your hand. With Shift, move the card`)}</li>
        <li>{withBold(t`<b>Space</b> Select a card; Esc clears the selection`)}</li>
        <li>{withBold(t`<b>D, T</b> Draw from the deck, or take the discard`)}</li>
        <li>{withBold(t`<b>A</b> Ask for a place`)}</li>
        <li>{withBold(t`<b>M, U</b> Find a meld and then lay it, or take one back`)}</li>
        <li>{withBold(t`<b>P</b> Play the selected Wonder`)}</li>
        <li>{withBold(t`<b>X</b> Discard the selected card`)}</li>
        <li>{withBold(t`<b>B, H</b> Browse the pile, or get a hint`)}</li>
      </ul>
    </section>
  );
}
