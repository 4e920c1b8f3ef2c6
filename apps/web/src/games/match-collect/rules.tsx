import { type CardId, WONDERS } from "@matchtable/rules/deck";
import {
  MAX_ROUNDS,
  MAX_TURNS,
  MELD_KINDS,
  type MeldKind,
  POINTS,
  scoreMeld,
} from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { cards } from "../../messages/cards.ts";
import { table, rules as text, variations, words } from "../../messages/match-collect.ts";
import { CardFace, CardRow } from "../../stage/cards/index.ts";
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

const SCORED = ["goingOut", "playedWonder", "cardInHand", "wonderInHand"] as const;

function Terms({ terms }: { readonly terms: readonly (readonly [string, string])[] }): VNode {
  return (
    <>
      {terms.map(([term, meaning]) => (
        <li key={term}>
          <b>{term}</b> {meaning}
        </li>
      ))}
    </>
  );
}

export function Rules(): VNode {
  return (
    <section class="mc-rules">
      <p>{text.aim}</p>
      <h3>{text.cardsTitle}</h3>
      <CardRow cards={SAMPLE} />
      <p>{text.cards}</p>
      <h3>{text.turnTitle}</h3>
      <p>{text.turnIntro}</p>
      <ol>
        <Terms terms={text.turn} />
      </ol>
      <h3>{text.meldsTitle}</h3>
      <ul class="mc-examples">
        {MELD_KINDS.map((kind) => (
          <li key={kind} class="stack">
            <CardRow cards={EXAMPLES[kind]} />
            <p>
              <b>{table.makes(words.kinds[kind], scoreMeld(EXAMPLES[kind])?.points ?? 0)}.</b>{" "}
              {text.melds[kind]}
            </p>
          </li>
        ))}
      </ul>
      <p>{text.meldsNote}</p>
      <h3>{text.wondersTitle}</h3>
      <p>{text.wondersIntro}</p>
      <ul class="mc-examples">
        {WONDERS.map((wonder) => (
          <li key={wonder} class="mc-wonder-rule">
            <CardFace id={`${wonder}-1`} decorative />
            <p>
              <b>{cards.wonders[wonder]}.</b> {text.wonders[wonder]}
            </p>
          </li>
        ))}
      </ul>
      <h3>{text.scoringTitle}</h3>
      <p>{text.ending}</p>
      <ul>
        <Terms terms={SCORED.map((item) => [words.gain(POINTS[item]), text.scoring[item]])} />
      </ul>
      <p>{text.winning(MAX_TURNS, MAX_ROUNDS)}</p>
      <h3>{text.variationsTitle}</h3>
      <ul>
        <Terms
          terms={[
            [`${variations.reshuffle}.`, variations.reshuffleHint],
            [`${variations.quickRounds}.`, variations.quickRoundsHint],
            [`${variations.length}.`, text.lengthRule],
          ]}
        />
      </ul>
      <h3>{text.keysTitle}</h3>
      <ul>
        <Terms terms={text.keys} />
      </ul>
    </section>
  );
}
