import { t } from "@lingui/core/macro";
import type { OwnMatch } from "@matchtable/protocol";
import type { VNode } from "preact";
import { LISTINGS } from "../../games/registry.ts";
import { formatGrouped, formatPoints } from "../../i18n/index.ts";

/** Someone who played alone had nobody to beat. */
function isWin({ seat, seats, result }: OwnMatch): boolean {
  return seats.length > 1 && result.winners.includes(seat);
}

export function scoreOf({ seat, result }: OwnMatch): number {
  return result.scores[seat] ?? 0;
}

/** By game, leaving out practice. */
export function Totals({ matches }: { readonly matches: readonly OwnMatch[] }): VNode | null {
  const rows = LISTINGS.map((listing) => ({
    listing,
    played: matches.filter(({ game, practice }) => game === listing.id && !practice),
  })).filter(({ played }) => played.length > 0);
  if (rows.length === 0) return null;
  return (
    <div class="panel">
      <table class="matches-totals" aria-label={t`Totals by game`}>
        <thead>
          <tr>
            <th scope="col">{t`Game`}</th>
            <th scope="col">{t({ message: "Played", context: "number of matches" })}</th>
            <th scope="col">{t({ message: "Won", context: "number of matches" })}</th>
            <th scope="col">{t`Best score`}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ listing, played }) => (
            <tr key={listing.id}>
              <th scope="row">{listing.title()}</th>
              <td>{formatGrouped(played.length)}</td>
              <td>{formatGrouped(played.filter(isWin).length)}</td>
              <td>{formatPoints(Math.max(...played.map(scoreOf)))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
