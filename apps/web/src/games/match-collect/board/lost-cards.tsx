import { t } from "@lingui/core/macro";
import type { CardId } from "@matchtable/rules/deck";
import type { Event } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { CardRow, placeName } from "../../../stage/cards/index.ts";
import { namesOf } from "../../../stage/position.ts";
import type { MatchProps } from "../match-props.ts";
import "./notes.css";

interface Loss {
  readonly why: string;
  /** For when several share the note. */
  readonly briefly: string;
  readonly given: readonly CardId[];
}

/** Who has taken which of the viewer's cards since they last drew, and why. */
export function lossesOf(match: MatchProps): Loss[] {
  const { history, view } = match;
  const resets = (event: Event): boolean =>
    event.type === "dealt" || (event.type === "drew" && event.seat === view.seat);
  return history.slice(history.findLastIndex(resets) + 1).flatMap((event) => {
    if (event.type !== "asked") return [];
    const given = event.gifts.find(({ seat }) => seat === view.seat)?.cards;
    if (!given) return [];
    const [name, place] = [namesOf(match)[event.seat] ?? "", placeName(event.place)];
    const why = event.free
      ? t`${name} asked for ${place}, so you had to give:`
      : t`${name} sent a Messenger for ${place}, so you had to give:`;
    const briefly = event.free ? t`${name} asked for ${place}:` : t`${name} sent for ${place}:`;
    return { why, briefly, given };
  });
}

export function LostCards({ losses }: { readonly losses: readonly Loss[] }): VNode {
  const several = losses.length > 1;
  return (
    <section
      class="mc-note mc-losses paper"
      aria-label={t`Cards that you had to give`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
      tabIndex={0}
      data-several={several || undefined}
    >
      {losses.map(({ why, briefly, given }) => (
        <p key={given[0]}>
          <span>{several ? briefly : why}</span>
          <CardRow cards={given} shape="mini" />
        </p>
      ))}
    </section>
  );
}
