import { plural, t } from "@lingui/core/macro";
import type { PartyInfo, PartyStanding } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import download from "~icons/lucide/download";
import { formatNumber, formatPoints } from "../../i18n/index.ts";
import { Button, saveFile, toast } from "../../kit/index.ts";
import { api, whyFailed } from "../../session/server.ts";
import { Name } from "./name.tsx";
import { Panel } from "./panel.tsx";
import type { WithPlace } from "./party-session.ts";
import { standingsCsv } from "./standings-csv.ts";
import "./standings.css";

export function roundsEnded({ status, round }: PartyInfo): number {
  return status === "playing" ? round - 1 : round;
}

export function pointsText(points: number, options?: Intl.NumberFormatOptions): string {
  return formatPoints(points, { maximumFractionDigits: 1, ...options });
}

interface StandingsProps {
  readonly rows: readonly PartyStanding[];
  readonly gained?: Readonly<Record<string, number | undefined>>;
  readonly you?: string;
}

export function Standings({ rows, gained, you }: StandingsProps): VNode {
  return (
    <ol class="party-standings" aria-label={t`Standings`}>
      {rows.map(({ id, name, rank, points }) => {
        const gain = gained?.[id];
        return (
          <li key={id} data-rank={rank} aria-current={id === you || undefined}>
            <span class="party-rank">{formatNumber(rank)}</span>
            <Name name={name} />
            {id === you && (
              <span class="hint">{t({ message: "(you)", comment: "After the reader's own name" })}</span>
            )}
            <span class="party-gain">
              {gain !== undefined && pointsText(gain, { signDisplay: "always" })}
            </span>
            <strong class="party-points">{pointsText(points)}</strong>
          </li>
        );
      })}
    </ol>
  );
}

export function StandingsPanel({ party, place }: WithPlace): VNode {
  const info = party.info.value;
  const { code, standings, counts } = info;
  const { id, standing } = place;
  const unlisted = standing && !standings.some((row) => row.id === id) ? [standing] : [];
  const more = counts.standings - standings.length - unlisted.length;

  async function save(): Promise<void> {
    try {
      saveFile(
        `party-${code}.csv`,
        "text/csv",
        standingsCsv(standings, await api.partyRounds(code, party.token)),
      );
    } catch (error) {
      toast(whyFailed(error), "problem");
    }
  }

  const aside = place.organiser ? (
    <Button icon={download} onClick={save}>{t`Save as CSV`}</Button>
  ) : (
    standing && (
      <strong>{t`You are number ${{ rank: standing.rank }} of ${{ people: counts.standings }}`}</strong>
    )
  );
  return (
    <Panel title={t`Standings`} aside={aside}>
      <Standings
        rows={[...standings, ...unlisted]}
        gained={roundsEnded(info) > 1 ? { ...info.gained, [id]: place.gained } : undefined}
        you={id}
      />
      {more > 0 && <p class="hint">{plural(more, { other: "and # more" })}</p>}
      <p class="hint">{t`A round is worth up to 100 points: the share of your rivals that you outscored.`}</p>
    </Panel>
  );
}
