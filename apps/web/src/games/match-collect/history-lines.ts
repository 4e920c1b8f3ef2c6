import { plural, select, t } from "@lingui/core/macro";
import type { Seat } from "@matchtable/rules";
import { type CardId, parseCard } from "@matchtable/rules/deck";
import type { Ending, Event } from "@matchtable/rules/match-collect";
import type { Actor } from "../../i18n/index.ts";
import { andList, commaList, formatPoints, subjectOf } from "../../i18n/index.ts";
import { cardPhrase, placeName } from "../../stage/cards/index.ts";
import { cardsPhrase, meldName } from "./phrases.ts";

type EventOf<Type> = Extract<Event, { type: Type }>;

export function describe(event: Event, names: readonly string[], you?: Seat): string | undefined {
  const actor = (seat: Seat): Actor => ({ name: names[seat] ?? "", mine: seat === you });
  switch (event.type) {
    case "dealt": {
      const { round } = event;
      const { name, mine } = actor(event.starter);
      return mine
        ? t`Round ${round} was dealt, with you to start.`
        : t`Round ${round} was dealt, with ${name} to start.`;
    }
    case "asked":
      return describeAsk(event, actor);
    case "reshuffled":
      return t`The deck was refilled with ${plural({ count: event.count }, { one: "# card", other: "# cards" })} from the pile.`;
    case "scored": {
      const scores = event.scores.map((score, seat) => {
        const [{ name, mine }, points] = [actor(seat), formatPoints(score)];
        return mine ? t({ message: `you ${points}`, comment: "In a list of scores" }) : t`${name} ${points}`;
      });
      const ending = describeEnding(event.ending, actor(event.seat));
      return `${ending} ${t`Round ${{ round: event.round }} scores: ${{ scores: commaList(scores) }}.`}`;
    }
    case "won": {
      if (event.winners.length === 0) return t`Nobody won the match.`;
      const listed = event.winners
        .map(actor)
        .map(({ name, mine }) => (mine ? t({ message: "You", context: "in a list of names" }) : name));
      const winners = andList(listed);
      const who = subjectOf(event.winners, you);
      return select(who, {
        you: "You won the match.",
        someone: `${winners} won the match.`,
        youAndOthers: `${winners} won the match.`,
        other: `${winners} won the match.`,
      });
    }
    case "ready":
      return undefined;
    default:
      return describeMove(event, actor(event.seat));
  }
}

export function describeEnding(ending: Ending, { name, mine }: Actor): string {
  if (ending === "went-out") return mine ? t`You went out.` : t`${name} went out.`;
  if (ending === "stopped") return t`The match was ended early.`;
  return ending === "deck-ran-out" ? t`The deck ran out.` : t`The round reached its limit of turns.`;
}

function describeAsk(event: EventOf<"asked">, actor: (seat: Seat) => Actor): string {
  const { name, mine } = actor(event.seat);
  const place = placeName(event.place);
  if (event.gifts.length === 0) {
    if (event.free)
      return mine
        ? t`You asked for ${place}, but nobody had any.`
        : t`${name} asked for ${place}, but nobody had any.`;
    return mine
      ? t`You sent the Messenger for ${place}, but nobody had any.`
      : t`${name} sent the Messenger for ${place}, but nobody had any.`;
  }
  const gifts = andList(event.gifts.map((gift) => giftPhrase(seen(gift), actor(gift.seat))));
  if (event.free)
    return mine
      ? t`You asked for ${place} and got ${gifts}.`
      : t`${name} asked for ${place} and got ${gifts}.`;
  return mine
    ? t`You sent the Messenger for ${place} and got ${gifts}.`
    : t`${name} sent the Messenger for ${place} and got ${gifts}.`;
}

function giftPhrase(cards: string, { name, mine }: Actor): string {
  return mine ? t`${cards} from you` : t`${cards} from ${name}`;
}

function describeMove(
  event: Exclude<Event, EventOf<"dealt" | "asked" | "reshuffled" | "scored" | "won" | "ready">>,
  { name, mine }: Actor,
): string {
  const cards = seen(event);
  switch (event.type) {
    case "drew":
      if (!event.card)
        return mine ? t`You drew a card from the deck.` : t`${name} drew a card from the deck.`;
      if (event.from === "deck")
        return mine ? t`You drew ${cards} from the deck.` : t`${name} drew ${cards} from the deck.`;
      return mine ? t`You took ${cards} from the pile.` : t`${name} took ${cards} from the pile.`;
    case "melded": {
      const [{ gain, points }, meld] = [event, meldName(event.kind)];
      if (gain === points)
        return mine
          ? t`You laid a ${meld} for ${points}: ${cards}.`
          : t`${name} laid a ${meld} for ${points}: ${cards}.`;
      return mine
        ? t`You added ${cards} for ${gain} more: the ${meld} is now worth ${points}.`
        : t`${name} added ${cards} for ${gain} more: the ${meld} is now worth ${points}.`;
    }
    case "tookBack":
      return mine ? t`You took back ${cards}.` : t`${name} took back ${cards}.`;
    case "played":
      if (parseCard(event.card).wonder === "gate")
        return mine ? t`You played a Gate for a fresh turn.` : t`${name} played a Gate for a fresh turn.`;
      return mine ? t`You played ${cards}.` : t`${name} played ${cards}.`;
    case "looked": {
      const { count } = event;
      return mine
        ? t`You looked at the deck's top ${plural(count, { one: "# card", other: "# cards" })}.`
        : t`${name} looked at the deck's top ${plural(count, { one: "# card", other: "# cards" })}.`;
    }
    case "kept": {
      const { returned } = event;
      if (returned === 0) return mine ? t`You kept ${cards}.` : t`${name} kept ${cards}.`;
      return mine
        ? t`You kept ${cards} and put ${returned} back.`
        : t`${name} kept ${cards} and put ${returned} back.`;
    }
    case "sheltered":
      return mine
        ? t`You took shelter: cards left in that hand will cost nothing.`
        : t`${name} took shelter: cards left in that hand will cost nothing.`;
    case "retrieved":
      return mine ? t`You took ${cards} from the pile.` : t`${name} took ${cards} from the pile.`;
    case "offered":
      return mine ? t`You gave ${cards} to the pile.` : t`${name} gave ${cards} to the pile.`;
    case "traded":
      return mine ? t`You drew ${cards} in exchange.` : t`${name} drew ${cards} in exchange.`;
    case "discarded":
      return mine ? t`You discarded ${cards}.` : t`${name} discarded ${cards}.`;
  }
}

interface Shown {
  readonly seat: Seat;
  readonly card?: CardId;
  readonly cards?: readonly CardId[];
  readonly count?: number;
}

/** The cards by name for those who saw them, and by number for everyone else. */
function seen({ card, cards, count = 0 }: Shown): string {
  if (card) return cardPhrase(card);
  return cards ? cardsPhrase(cards) : plural(count, { one: "# card", other: "# cards" });
}
