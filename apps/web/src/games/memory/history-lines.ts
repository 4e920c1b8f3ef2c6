import { msg, plural, selectOrdinal, t } from "@lingui/core/macro";
import type { Seat } from "@matchtable/rules";
import { BONUS_STAKES, type Event, MATCH_POINTS, MISMATCH_PENALTY } from "@matchtable/rules/memory";
import { andList, formatGain, semicolonList } from "../../i18n/index.ts";
import { cardPhrase, placeName } from "../../stage/cards/index.ts";
import { describeEnding, modeName } from "./phrases.ts";

// lingui-set context="what two cards share"
const TRAITS = { colour: msg`colour`, symbol: msg`symbol`, location: msg`place` };
// lingui-reset

export function describe(event: Event, names: readonly string[], you?: Seat): string | undefined {
  // Undefined when the sentence is about the reader.
  const name = "seat" in event && event.seat !== you ? names[event.seat] : undefined;
  switch (event.type) {
    case "dealt":
      return plural({ count: event.size }, { other: "# cards are laid face down." });
    case "preview":
      return t`All the cards are showing.`;
    case "ready":
      return name ? t`${name} is ready.` : t`You are ready.`;
    case "begun":
      return name ? t`The cards turn over. ${name} starts.` : t`The cards turn over. You start.`;
    case "accepted":
      return name ? t`${name} went for the bonus.` : t`You went for the bonus.`;
    case "declined":
      return name ? t`${name} passed on the bonus.` : t`You passed on the bonus.`;
    case "hint":
      return name ? t`${name} used a Hint.` : t`You used a Hint.`;
    case "peek":
      return name ? t`${name} used a Peek.` : t`You used a Peek.`;
    case "matched": {
      const [mode, gain] = [modeName(event.mode), formatGain(MATCH_POINTS[event.mode])];
      return name ? t`${name} found a ${mode} match: ${gain}.` : t`You found a ${mode} match: ${gain}.`;
    }
    case "missed": {
      const [mode, loss] = [modeName(event.mode), formatGain(-MISMATCH_PENALTY)];
      if (event.alike.length === 0) return name ? t`No match for ${name}: ${loss}.` : t`No match: ${loss}.`;
      const traits = andList(event.alike.map((other) => t(TRAITS[other])));
      return name
        ? t`Same ${traits}, but ${name} was in ${mode} mode: ${loss}.`
        : t`Same ${traits}, but you were in ${mode} mode: ${loss}.`;
    }
    case "offered": {
      const [{ nth }, place, { gain, risk }] = [event, placeName(event.place), BONUS_STAKES[event.nth]];
      return t`Bonus offer: the ${selectOrdinal(nth, { 3: "third", other: "fourth" })} ${place} card wins ${gain}, and a wrong card loses ${risk}.`;
    }
    case "bonusWon": {
      const [{ nth }, place, gain] = [
        event,
        placeName(event.place),
        formatGain(BONUS_STAKES[event.nth].gain),
      ];
      return name
        ? t`${name} found the ${selectOrdinal(nth, { 3: "third", other: "fourth" })} ${place} card: ${gain}.`
        : t`You found the ${selectOrdinal(nth, { 3: "third", other: "fourth" })} ${place} card: ${gain}.`;
    }
    case "bonusLost": {
      const [{ nth }, place, loss] = [
        event,
        placeName(event.place),
        formatGain(-BONUS_STAKES[event.nth].risk),
      ];
      return name
        ? t`${name} missed the ${selectOrdinal(nth, { 3: "third", other: "fourth" })} ${place} card: ${loss}.`
        : t`You missed the ${selectOrdinal(nth, { 3: "third", other: "fourth" })} ${place} card: ${loss}.`;
    }
    case "cleared":
      return t`Cleared: ${{ cards: semicolonList(event.cards.map(cardPhrase)) }}.`;
    case "ended":
      return describeEnding(event.ending);
    case "flipped":
    case "mode":
    case "turnedBack":
      return undefined;
  }
}
