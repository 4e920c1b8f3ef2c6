import { plural, t } from "@lingui/core/macro";
import { type Seat, withoutReadings } from "@matchtable/rules";
import type { Event } from "@matchtable/rules/match-race";
import { isolated } from "../../i18n/index.ts";
import type { Sound } from "../../stage/game-ui.ts";

const cardText = (text = ""): string => isolated(withoutReadings(text));

/** It leaves out the others' pairs, which would drown a player's own in a screen reader. */
export function describe(event: Event, names: readonly string[], you?: Seat): string | undefined {
  switch (event.type) {
    case "dealt":
      return plural(event.pairs, { one: "A race of # pair.", other: "A race of # pairs." });
    case "countdown":
      return t`Everyone is ready. The countdown has begun.`;
    case "started":
      return t`Go!`;
    case "paired": {
      if (event.name === undefined) return undefined;
      const [name, meaning] = [cardText(event.name), cardText(event.meaning)];
      return plural(event.points, {
        one: `Right, # point. ${name}: ${meaning}`,
        other: `Right, # points. ${name}: ${meaning}`,
      });
    }
    case "missed":
      return t`Not quite. ${{ name: cardText(event.name) }} goes with ${{ meaning: cardText(event.meaning) }}.`;
    case "released":
      return t`Carry on.`;
    case "done":
      return event.seat === you
        ? t`You cleared all your pairs.`
        : t`${{ name: names[event.seat] ?? "" }} cleared all their pairs.`;
    case "finished":
      if (event.timeUp) return t`Time is up.`;
      return t`The race is over.`;
    default:
      return undefined;
  }
}

/** A wrong pair gets the plain sound of a card, which tells the room nothing. */
export function sound(event: Event): Sound | undefined {
  if (event.type === "paired") return event.name === undefined ? undefined : "score";
  if (event.type === "missed") return "card";
  return event.type === "started" ? "deal" : event.type === "done" ? "special" : undefined;
}
