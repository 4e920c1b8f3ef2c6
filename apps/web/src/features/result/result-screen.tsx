import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import trophy from "~icons/fluent-emoji-flat/trophy";
import film from "~icons/lucide/circle-play";
import { withNames } from "../../i18n/index.ts";
import { announce, Icon, useLoaded } from "../../kit/index.ts";
import { useParty } from "../../session/party-context.ts";
import { isAlone } from "../../session/people.ts";
import { links } from "../../session/route.ts";
import { api } from "../../session/server.ts";
import type { SeenTable, WithSession } from "../../session/session.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import type { GameUi } from "../../stage/game-ui.ts";
import type { Position } from "../../stage/position.ts";
import { playSound } from "../../stage/sounds.ts";
import { DealVerdict } from "../deal-check/deal-verdict.tsx";
import { NextSteps } from "./next-steps.tsx";
import { PracticeComparison } from "./practice-comparison.tsx";
import { TableReport } from "./report-button.tsx";
import { headline, howItEnded, Standings } from "./standings.tsx";
import { Tally } from "./tally.tsx";
import "./result.css";

interface ResultProps extends WithSession {
  /** The table as the match ended. The live one may be in its next lobby already. */
  readonly table: SeenTable;
  readonly ui: GameUi;
  readonly position: Position;
  readonly listings: readonly GameListing[];
}

export function ResultScreen({ session, table, ui, position, listings }: ResultProps): VNode {
  const { seats, replay, practice, result = { scores: [], winners: [] } } = table.state;
  // A seat that a bot played out is still its owner's.
  const held = seats.findIndex(({ member }) => member === session.client.member);
  const you = held < 0 ? undefined : held;
  const standings = { result, seats, you };
  const title = practice?.guided ? t`That was the guided round` : headline(standings);
  const ending = practice?.guided
    ? t`A real match goes on, round after round, until someone has enough points.`
    : howItEnded(standings);
  const party = useParty();
  const record = useLoaded(
    async () => (replay ? (party?.fetchRecord(replay) ?? api.replay(replay)) : undefined),
    replay,
  );
  const replayLink = (actions: number): string => links.replay(replay ?? "", actions, you ?? "open");
  const playOnLink =
    replay && you !== undefined ? (at: number): string => links.playOn({ replay, at, seat: you }) : undefined;
  const report = <TableReport session={session} listings={listings} />;

  useEffect(() => {
    announce(title);
    if (ending) announce(ending);
    if (result.winners.includes(held)) playSound("win");
  }, []);

  return (
    <div class="result scroll-page">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <div class="scroll-page-body" tabIndex={0}>
        <div class="result-headline">
          {result.winners.length > 0 && <Icon svg={trophy} />}
          <h2>{withNames(title)}</h2>
          {ending && <p>{withNames(ending)}</p>}
        </div>
        <div class="stack">
          {practice?.real && (
            <div class="paper panel">
              <PracticeComparison seat={practice.seat} real={practice.real} practised={result} />
            </div>
          )}
          {seats.length > 1 && (
            <div class="paper panel">
              <Standings {...standings} />
            </div>
          )}
          <DealVerdict end={table.state} record={record} />
          {seats.length > 1 && !table.state.party && !practice && (
            <Tally session={session} listings={listings} />
          )}
        </div>
        <div class="paper panel stack">
          {replay && (
            <a class="button" href={replayLink(0)}>
              <Icon svg={film} />
              {t`Watch the replay`}
            </a>
          )}
          {isAlone(session.table.value.state, session.client.member) && report}
          <ui.ResultDetails
            view={{ ...position.view, seat: you }}
            options={position.options}
            seats={seats}
            result={result}
            record={record.value}
            practice={position.practice}
            replayLink={replayLink}
            playOnLink={playOnLink}
          />
        </div>
      </div>
      <div class="scroll-page-bar">{party?.nextSteps ?? <NextSteps session={session} report={report} />}</div>
    </div>
  );
}
