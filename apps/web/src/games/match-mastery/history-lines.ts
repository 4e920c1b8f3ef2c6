import { plural, select, t } from "@lingui/core/macro";
import type { Seat } from "@matchtable/rules";
import { type Card, type Event, QUIZ } from "@matchtable/rules/match-mastery";
import type { Actor } from "../../i18n/index.ts";
import type { Group } from "./phrases.ts";
import { actorAt, groupOf, listOf, quoted } from "./phrases.ts";

export function describe(event: Event, names: readonly string[], you?: Seat): string | undefined {
  const actor = (seat: Seat): Actor => actorAt(seat, names, you);
  switch (event.type) {
    case "dealt": {
      const [{ name, mine }, { each }] = [actor(event.first), event];
      const dealt = plural(each, {
        one: "Everyone is dealt # name and # meaning.",
        other: "Everyone is dealt # names and # meanings.",
      });
      return `${dealt} ${mine ? t`You start.` : t`${name} starts.`}`;
    }
    case "laid": {
      const [{ name, mine }, { side }, card] = [actor(event.seat), event, quoted(event.text)];
      return mine
        ? t`You lay the ${select(side, { name: "name", other: "meaning" })} ${card}.`
        : t`${name} lays the ${select(side, { name: "name", other: "meaning" })} ${card}.`;
    }
    case "matched":
    case "missed":
      return describeAttempt(event, actor(event.seat));
    case "reshuffled": {
      const [{ name, mine }, { side }, card] = [actor(event.seat), event, event.drawn && quoted(event.drawn)];
      if (!card)
        return mine
          ? t`Duplicate shuffle! You put back a ${select(side, { name: "name", other: "meaning" })} and draw another.`
          : t`Duplicate shuffle! ${name} puts back a ${select(side, { name: "name", other: "meaning" })} and draws another.`;
      return mine
        ? t`Duplicate shuffle! You put back a ${select(side, { name: "name", other: "meaning" })} and draw ${card}.`
        : t`Duplicate shuffle! ${name} puts back a ${select(side, { name: "name", other: "meaning" })} and draws ${card}.`;
    }
    case "ended": {
      const [{ name, mine }, { count, drawn }] = [actor(event.seat), event];
      if (count === 0) return mine ? t`You end the turn.` : t`${name} ends the turn.`;
      const cards = drawn
        ? listOf(drawn.map(cardPhrase))
        : plural(count, { one: "# card", other: "# cards" });
      return mine ? t`You draw ${cards}.` : t`${name} draws ${cards}.`;
    }
    case "tied": {
      const tied = describeTie(event.seats, names, you);
      return event.master === undefined ? tied : `${tied} ${describeMaster(actor(event.master))}`;
    }
    case "asked": {
      const [{ number }, card] = [event, quoted(event.name)];
      return number <= QUIZ.questions
        ? t`Question ${number} of ${{ total: QUIZ.questions }}: what does ${card} mean?`
        : t`Knockout question ${{ number: number - QUIZ.questions }}: what does ${card} mean?`;
    }
    case "judging": {
      const { name, mine } = actor(event.seat);
      return mine ? t`You judge an answer.` : t`${name} judges an answer.`;
    }
    case "masterPassed":
      return t`With no judgement from the quiz master, the quiz goes on as multiple choice.`;
    case "marked": {
      const right =
        event.right.length > 0 ? describeRight(groupOf(event.right, names, you)) : t`Nobody is right.`;
      return event.out.length === 0 ? right : `${right} ${describeOut(groupOf(event.out, names, you))}`;
    }
    case "finished": {
      if (event.winners.length === 0) return t`Nobody wins.`;
      const { who, people } = groupOf(event.winners, names, you);
      return select(who, {
        you: "You win.",
        someone: `${people} wins.`,
        youAndOthers: `${people} share the win.`,
        other: `${people} share the win.`,
      });
    }
    case "readied":
    case "answered":
      return undefined;
  }
}

function cardPhrase({ side, text }: Card): string {
  const card = quoted(text);
  return side === "name" ? t`the name ${card}` : t`the meaning ${card}`;
}

/** With no `side`, both cards were in the middle. */
function describeAttempt(
  event: Extract<Event, { type: "matched" | "missed" }>,
  { name, mine }: Actor,
): string {
  const [card, meaning] = [quoted(event.name), quoted(event.meaning)];
  if (event.type === "matched") {
    if (event.side)
      return mine ? t`You match ${card} with ${meaning}.` : t`${name} matches ${card} with ${meaning}.`;
    return mine ? t`You claim ${card} with ${meaning}.` : t`${name} claims ${card} with ${meaning}.`;
  }
  if (event.side)
    return mine
      ? t`You try ${card} with ${meaning}. No match.`
      : t`${name} tries ${card} with ${meaning}. No match.`;
  return mine
    ? t`You try to claim ${card} with ${meaning}. No match.`
    : t`${name} tries to claim ${card} with ${meaning}. No match.`;
}

export function describeTie(seats: readonly Seat[], names: readonly string[], you: Seat | undefined): string {
  const { who, people } = groupOf(seats, names, you);
  return select(who, {
    youAndOthers: `${people} are tied. A quiz decides it.`,
    other: `${people} are tied. A quiz decides it.`,
  });
}

export function describeMaster({ name, mine }: Actor): string {
  return mine ? t`You are the quiz master.` : t`${name} is the quiz master.`;
}

function describeRight({ who, people }: Group): string {
  return select(who, {
    you: "You are right.",
    someone: `${people} is right.`,
    youAndOthers: `${people} are right.`,
    other: `${people} are right.`,
  });
}

function describeOut({ who, people }: Group): string {
  return select(who, {
    you: "You are out.",
    someone: `${people} is out.`,
    youAndOthers: `${people} are out.`,
    other: `${people} are out.`,
  });
}
