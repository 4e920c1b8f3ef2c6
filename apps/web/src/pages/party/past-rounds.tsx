import { t } from "@lingui/core/macro";
import type { PartyRound } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import film from "~icons/lucide/circle-play";
import { GAMES } from "../../games/registry.ts";
import { commaList, formatPoints, named, withNames } from "../../i18n/index.ts";
import { Button, Dialog, Icon, Problem, useLoaded, Waiting } from "../../kit/index.ts";
import { links, type Viewpoint } from "../../session/route.ts";
import { api, whyFailed } from "../../session/server.ts";
import { Panel } from "./panel.tsx";
import type { WithPlace } from "./party-session.ts";
import { roundsEnded } from "./standings.tsx";

/** The way to each match's replay. */
export function PastRounds({ party, place }: WithPlace): VNode {
  const [round, open] = useState<number>();
  return (
    <Panel title={t`Replays`}>
      <div class="row">
        {Array.from({ length: roundsEnded(party.info.value) }, (_, index) => (
          <Button
            key={index}
            icon={film}
            onClick={() => open(index + 1)}
          >{t`Round ${{ round: index + 1 }}`}</Button>
        ))}
      </div>
      {round !== undefined && (
        <Dialog title={t`Round ${round}`} onClose={() => open(undefined)}>
          <RoundReplays party={party} place={place} round={round} />
        </Dialog>
      )}
    </Panel>
  );
}

type Seat = PartyRound["tables"][number]["seats"][number];

function seatText({ name, score }: Seat): string {
  const who = name === undefined ? t`Bot` : named(name);
  return score === undefined ? who : t`${{ name: who }} (${{ score: formatPoints(score) }})`;
}

function RoundReplays({ party, place, round }: WithPlace & { readonly round: number }): VNode {
  const { value: rounds, error } = useLoaded(() => api.partyRounds(party.client.code, party.token));
  const played = rounds?.[round - 1];
  if (!played) return error ? <Problem text={whyFailed(error)} /> : <Waiting />;
  const tables = played.tables.map((table, index) => ({ ...table, number: index + 1 }));
  const seat = Math.max(...tables.map(({ seats }) => seats.findIndex(({ id }) => id === place.id)));
  const holders = tables
    .flatMap((table) => (played.commitment && table.seats[seat] ? { ...table, held: table.seats[seat] } : []))
    .sort((one, other) => (other.held.score ?? 0) - (one.held.score ?? 0));
  return (
    <div class="stack">
      {holders.length > 0 && (
        <>
          <h3>{t`How they played your hand`}</h3>
          <ul class="party-replays">
            {holders.map(({ code, held, ...table }) => (
              <ReplayRow key={code} {...table} seats={[held]} viewpoint={seat} />
            ))}
          </ul>
        </>
      )}
      <h3>{t`Every table of ${{ game: GAMES[played.game].title() }}`}</h3>
      <ul class="party-replays">
        {tables.map(({ code, ...table }) => (
          <ReplayRow key={code} {...table} viewpoint="open" />
        ))}
      </ul>
    </div>
  );
}

interface ReplayRowProps {
  readonly number: number;
  readonly replay?: string;
  readonly seats: readonly Seat[];
  readonly viewpoint: Viewpoint;
}

function ReplayRow({ number, replay, seats, viewpoint }: ReplayRowProps): VNode {
  return (
    <li>
      <a href={replay && links.replay(replay, 0, viewpoint)}>
        <strong>{t`Table ${number}`}</strong>
        <span>{withNames(commaList(seats.map(seatText)))}</span>
        {replay && <Icon svg={film} />}
      </a>
    </li>
  );
}
