import type { Seat } from "@matchtable/rules";
import type { Event } from "@matchtable/rules/match-mastery";
import { type Actor, mastery } from "../../messages/match-mastery.ts";
import type { Sound } from "../../stage/game-ui.ts";

const { events: say, plays } = mastery;

/** What <bdi> does, for a plain string: right-to-left text cannot reorder the sentence around it. */
export function alwaysIsolated(text: string): string {
  return `\u2068${text}\u2069`;
}

export function quoted(text: string): string {
  return mastery.quoted(alwaysIsolated(text));
}

export function actor(seat: Seat, names: readonly string[], you: Seat | undefined): Actor {
  return { name: alwaysIsolated(names[seat] ?? ""), you: seat === you };
}

/** The words that come before the two cards of a try. */
export function attemptLead(event: Extract<Event, { type: "matched" | "missed" }>, who: Actor): string {
  if (event.type === "matched") return event.side ? plays.matched(who) : plays.claimed(who);
  return event.side ? plays.missed(who) : plays.misclaimed(who);
}

export function describe(event: Event, names: readonly string[], you?: Seat): string | undefined {
  const who = (seat: Seat): Actor => actor(seat, names, you);
  switch (event.type) {
    case "dealt":
      return say.dealt(who(event.first), event.each);
    case "laid":
      return say.laid(who(event.seat), event.side, quoted(event.text));
    case "matched":
    case "missed":
      return say[event.type](attemptLead(event, who(event.seat)), quoted(event.name), quoted(event.meaning));
    case "reshuffled":
      return say.reshuffled(who(event.seat), event.side, event.drawn && quoted(event.drawn));
    case "ended": {
      if (event.count === 0) return say.ended(who(event.seat));
      const cards = event.drawn?.map(({ side, text }) => mastery.card(side, quoted(text)));
      return cards ? say.drewThese(who(event.seat), cards) : say.drew(who(event.seat), event.count);
    }
    case "tied": {
      const tied = say.tied(event.seats.map(who));
      return event.master === undefined ? tied : `${tied} ${say.master(who(event.master))}`;
    }
    case "asked":
      return say.asked(event.number, quoted(event.name));
    case "judging":
      return say.judging(who(event.seat));
    case "masterPassed":
      return say.masterPassed;
    case "marked": {
      const right = say.right(event.right.map(who));
      return event.out.length === 0 ? right : `${right} ${say.out(event.out.map(who))}`;
    }
    case "finished":
      return say.finished(event.winners.map(who));
    case "readied":
    case "answered":
      return undefined;
  }
}

const SOUNDS: { readonly [Type in Event["type"]]?: Sound } = {
  dealt: "deal",
  laid: "card",
  matched: "score",
  missed: "miss",
  reshuffled: "deal",
  tied: "special",
  asked: "card",
};

export function sound(event: Event): Sound | undefined {
  if (event.type === "marked") return event.right.length > 0 ? "score" : "miss";
  return SOUNDS[event.type];
}
