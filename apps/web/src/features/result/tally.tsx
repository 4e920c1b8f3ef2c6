import { plural, t } from "@lingui/core/macro";
import type { Tally as Counts, SeatInfo } from "@matchtable/protocol";
import type { VNode } from "preact";
import { andList, formatNumber, named, withNames } from "../../i18n/index.ts";
import { ConfirmButton } from "../../kit/confirm.tsx";
import type { WithSession } from "../../session/session.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import { ReplayLink } from "./replay-link.tsx";
import "./tally.css";

interface TallyProps extends WithSession {
  readonly listings: readonly GameListing[];
}

/** Most wins first, and then those at the table who have none. */
function ranked({ wins }: Counts, seats: readonly SeatInfo[]): Counts["wins"] {
  const hasWon = ({ member, name }: SeatInfo): boolean =>
    wins.some((winner) => winner.member === member && (member || winner.name === name));
  const others = seats
    .filter((seat) => !hasWon(seat))
    .map(({ member, name }) => ({ member, name, count: 0 }));
  return [...wins, ...others].sort((a, b) => b.count - a.count);
}

/** The wins across rematches. */
export function Tally({ session, listings }: TallyProps): VNode | null {
  const { state, isHost } = session.table.value;
  const { tally, seats } = state;
  if (tally.played === 0) return null;
  return (
    <section class="tally paper panel stack" aria-labelledby="tally">
      <h2 id="tally">{plural(tally.played, { one: "Wins after # match", other: "Wins after # matches" })}</h2>
      <ul class="tally-wins" aria-labelledby="tally">
        {ranked(tally, seats).map(({ member, name, count }) => (
          <li key={member ?? name}>
            <bdi translate={false}>{name}</bdi> <strong>{formatNumber(count)}</strong>
          </li>
        ))}
      </ul>
      <details>
        <summary>{t`Each match and its replay`}</summary>
        <Matches tally={tally} listings={listings} />
        {isHost && (
          <ConfirmButton
            kind="danger"
            label={t`Reset the wins`}
            question={t`Reset the wins?`}
            answers={[{ label: t`Reset`, act: () => session.send({ type: "resetTally" }) }]}
          >
            <p>{t`Everyone goes back to no wins, and this list is emptied. Links to its replays keep working.`}</p>
          </ConfirmButton>
        )}
      </details>
    </section>
  );
}

function Matches({ tally, listings }: Pick<TallyProps, "listings"> & { readonly tally: Counts }): VNode {
  const { matches, played, wins } = tally;
  const rows = matches.map(({ replay, game, winners }, index) => {
    const number = played - matches.length + index + 1;
    const title = listings.find(({ id }) => id === game)?.title() ?? game;
    const names = andList(winners.map((winner) => named(wins[winner]?.name ?? "")));
    return (
      <li key={replay}>
        <ReplayLink id={replay} class="button-quiet">
          {withNames(
            winners.length > 0
              ? t`${number}. ${title}, won by ${names}`
              : t`${number}. ${title}, with no winner`,
          )}
        </ReplayLink>
      </li>
    );
  });
  return <ul class="tally-matches">{rows.reverse()}</ul>;
}
