import { t } from "@lingui/core/macro";
import type { PartyInfo, PartyPlace, TableProgress } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import bars from "~icons/lucide/menu";
import screen from "~icons/lucide/presentation";
import { HomeLink } from "../../features/frame/home-link.tsx";
import { Invitation } from "../../features/invitation/invitation.tsx";
import { useScreenFocus } from "../../features/page/use-screen-focus.ts";
import { useTitle } from "../../features/page/use-title.ts";
import { GAMES } from "../../games/registry.ts";
import { named, withNames } from "../../i18n/index.ts";
import { Button, IconButton, useLoaded, useWakeLock, Verbatim } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
import { links } from "../../session/route.ts";
import type { Session } from "../../session/session.ts";
import { loadGameUi } from "../../stage/game-listing.ts";
import { AnnouncementBanner } from "./announcement.tsx";
import { Caption } from "./caption.tsx";
import { GuestList } from "./guest-list.tsx";
import { OwnRound } from "./own-round.tsx";
import { PartyMenu } from "./party-menu.tsx";
import { PartyReport } from "./party-report.tsx";
import type { WithPlace } from "./party-session.ts";
import { PastRounds } from "./past-rounds.tsx";
import { FormatPanel, NextGame, SettingsPanel } from "./plan-panels.tsx";
import { Podium } from "./podium.tsx";
import { RoundControls } from "./round-controls.tsx";
import { roundsEnded, StandingsPanel } from "./standings.tsx";
import { LiveTables } from "./table-grid.tsx";
import "./hall.css";

interface HallProps extends WithPlace {
  /** The person's table in the latest round. */
  readonly own: Session | undefined;
  toOwnTable(): void;
  watch(table: TableProgress): void;
}

/** The party's own screen, where everyone is when they are not at a table. */
export function Hall({ party, place, own, toOwnTable, watch }: HallProps): VNode {
  const info = party.info.value;
  const { status, code } = info;
  const { organiser } = place;
  const listing = GAMES[info.game];
  const title = t`${{ game: listing.title() }} party`;
  // Loaded here, so that the deal does not wait for it.
  const { value: ui } = useLoaded(() => loadGameUi(listing), listing);
  const [menu, showMenu] = useState(false);
  const main = useScreenFocus<HTMLElement>(status);
  const planning = status === "gathering" || status === "between";
  const scored = roundsEnded(info) > 0;
  const openProjector = (): void => void open(links.watch(code), "_blank", "noopener");
  useTitle(title);
  useWakeLock(status !== "finished");

  const invitation = (
    <Invitation
      state={info}
      listing={listing}
      projector={<Button icon={screen} onClick={openProjector}>{t`Projector`}</Button>}
    />
  );
  return (
    <div class="frame">
      <header class="header on-felt">
        <HomeLink />
        <div class="header-title">
          <h1>{title}</h1>
          <p>
            <Caption party={party} />
            {!codeHidden.value && <Verbatim class="header-code">{code}</Verbatim>}
          </p>
        </div>
        {organiser && status !== "gathering" && (
          <IconButton icon={screen} label={t`Projector`} onClick={openProjector} />
        )}
        <IconButton icon={bars} label={t`Menu`} onClick={() => showMenu(true)} />
      </header>
      <main ref={main} class="frame-main felt" tabIndex={-1} data-screen="party" data-status={status}>
        <div class="hall scroll-page">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a guest may have nothing else here to scroll it by. */}
          <div key={status} class="scroll-page-body" tabIndex={0}>
            <AnnouncementBanner party={party} />
            {status === "gathering" &&
              (organiser ? (
                invitation
              ) : (
                <h2 class="hall-welcome">{withNames(t`You are in, ${{ name: named(place.name) }}!`)}</h2>
              ))}
            {status === "finished" && <Podium standings={info.standings} />}
            {status === "playing" && <LiveTables party={party} place={place} watch={watch} />}
            <div class="hall-columns">
              <div class="stack">
                {own && <OwnRound party={party} place={place} session={own} toOwnTable={toOwnTable} />}
                {scored && organiser && <PartyReport party={party} />}
                {scored && <StandingsPanel party={party} place={place} />}
                {(organiser || status === "gathering") && <GuestList party={party} place={place} />}
              </div>
              <div class="stack">
                {planning && <NextGame party={party} place={place} listing={listing} ui={ui} />}
                {planning && organiser && <FormatPanel party={party} ui={ui} />}
                {scored && <PastRounds party={party} place={place} />}
                {organiser && status !== "finished" && <SettingsPanel party={party} />}
              </div>
            </div>
            {organiser && (status === "playing" || status === "between") && invitation}
          </div>
          <div class="scroll-page-bar">
            {party.link.value === "reconnecting" && <p role="status">{t`Reconnecting…`}</p>}
            {organiser ? (
              <RoundControls party={party} ui={ui} />
            ) : (
              <p role="status">{whatIsNext(info, place)}</p>
            )}
          </div>
        </div>
      </main>
      {menu && <PartyMenu party={party} place={place} onClose={() => showMenu(false)} />}
    </div>
  );
}

function whatIsNext({ status, round, rounds }: PartyInfo, { table }: PartyPlace): string {
  const next = round + 1;
  if (status === "finished") return t`The party is over. Thank you for playing!`;
  if (status !== "playing") return t`Your table opens when round ${next} starts.`;
  if (table) return t`Waiting for the other tables to finish…`;
  return round < rounds
    ? t`Round ${round} has already begun. You play in round ${next}.`
    : t`The last round has already begun. You play if the organiser adds another.`;
}
