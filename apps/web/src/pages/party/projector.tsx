import { plural, t } from "@lingui/core/macro";
import type { PartyInfo } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CodeCards, spokenAddress } from "../../features/invitation/invitation.tsx";
import { QrCode } from "../../features/invitation/qr-code.tsx";
import { useTitle } from "../../features/page/use-title.ts";
import { GAMES } from "../../games/registry.ts";
import { named, withNames } from "../../i18n/index.ts";
import { useClock, useWakeLock, Verbatim } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
import { links } from "../../session/route.ts";
import { publicLink } from "../../session/server.ts";
import { useReconnectOnWake } from "../../session/use-reconnect-on-wake.ts";
import { Emblem } from "../../stage/emblem.tsx";
import { AnnouncementBanner } from "./announcement.tsx";
import { RoundClock, stageText } from "./caption.tsx";
import { Lanes } from "./lanes.tsx";
import { Name } from "./name.tsx";
import type { WithParty } from "./party-session.ts";
import { Podium } from "./podium.tsx";
import { roundsEnded, Standings } from "./standings.tsx";
import { byNumber, TableGrid } from "./table-grid.tsx";
import "./projector.css";

/** How much fits at a size that can be read across a room. `seats` is for one column of tables. */
const FITS = { names: 36, standings: 30, besideTables: 10, besidePodium: 10, seats: 10, lanes: 40 };
const PAGE_MS = 8000;

interface WithInfo {
  readonly info: PartyInfo;
}

/** For a screen that the whole room sees. The server sends it no card, and no name that is not approved. */
export function Projector({ party }: WithParty): VNode {
  const info = party.info.value;
  const { status, code, settings, paused } = info;
  const listing = GAMES[info.game];
  const title = t`${{ game: listing.title() }} party`;
  const mayJoin = (status === "playing" || status === "between") && !settings.locked && !codeHidden.value;
  const playing = info.progress[0]?.seats[0]?.done === undefined ? Playing : Racing;
  const Body = { gathering: Gathering, playing, between: Between, finished: Finished }[status];
  useTitle(title);
  useWakeLock(status !== "finished");
  useReconnectOnWake(party.client);

  return (
    <main class="projector felt" data-screen="projector" data-status={status}>
      <header>
        <Emblem listing={listing} />
        <h1>{status === "gathering" ? title : stageText(info)}</h1>
        <RoundClock party={party} />
        <p role="status">{party.link.value === "reconnecting" ? t`Reconnecting…` : paused && t`Paused`}</p>
        {mayJoin && (
          <p class="projector-join">
            <Verbatim>{spokenAddress()}</Verbatim> <Verbatim class="projector-code">{code}</Verbatim>
          </p>
        )}
      </header>
      <AnnouncementBanner party={party} />
      <Body info={info} />
    </main>
  );
}

/** Shows a long list a page at a time, since nobody is there to scroll it. */
function usePage<Row>(rows: readonly Row[], size: number): readonly Row[] {
  const pages = Math.max(1, Math.ceil(rows.length / size));
  const [shownAt] = useState(() => performance.now());
  const time = useClock(() => performance.now() - shownAt, 1000, pages > 1);
  const first = (Math.floor(time / PAGE_MS) % pages) * size;
  return rows.slice(first, first + size);
}

function Gathering({ info: { code, people, counts, settings } }: WithInfo): VNode {
  const newest = people.slice(-FITS.names).toReversed();
  return (
    <div class="projector-body projector-gathering">
      <div class="projector-invitation">
        <p>
          {settings.locked
            ? t`The party is locked, so nobody new can join.`
            : withNames(t`Go to ${{ address: named(spokenAddress()) }} and enter`)}
        </p>
        <CodeCards code={code} />
      </div>
      {!codeHidden.value && (
        <QrCode link={publicLink(links.table(code))} label={t`QR code of the party's link`} />
      )}
      <div class="projector-arrivals">
        <h2>
          {plural(
            { people: counts.people },
            { 0: "Nobody has joined yet.", one: "# person is here.", other: "# people are here." },
          )}
        </h2>
        <ul class="party-people">
          {newest.map(({ id, name }) => (
            <li key={id}>
              <Name name={name} />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function Playing({ info }: WithInfo): VNode {
  const scored = roundsEnded(info) > 0;
  const seats = Math.max(1, ...info.progress.map((table) => table.seats.length));
  const most = scored ? 4 : 5;
  const rows = Math.max(1, Math.min(3, Math.floor(FITS.seats / (seats + 1))));
  const tables = usePage(byNumber(info.progress), most * rows);
  const columns = Math.min(most, Math.max(2, Math.ceil(info.progress.length / rows)));
  return (
    <div class="projector-body projector-playing" style={{ "--columns": columns }}>
      <TableGrid tables={tables} />
      {scored && (
        <div class="paper panel">
          <Standings rows={info.standings.slice(0, FITS.besideTables)} />
        </div>
      )}
    </div>
  );
}

function Racing({ info }: WithInfo): VNode {
  const seats = byNumber(info.progress).flatMap((table) => table.seats);
  // Pages of one size, so that the last is not a few lanes in an empty screen.
  const size = Math.ceil(seats.length / Math.ceil(seats.length / FITS.lanes));
  return (
    <div class="projector-body">
      <Lanes seats={usePage(seats, size)} best={Math.max(...seats.map(({ score = 0 }) => score))} />
    </div>
  );
}

function Between({ info }: WithInfo): VNode {
  const rows = usePage(info.standings, FITS.standings);
  const columns = Math.ceil(Math.min(info.standings.length, FITS.standings) / FITS.besideTables) || 1;
  return (
    <div
      class="projector-body projector-between"
      style={{ "--columns": columns, "--rows": Math.ceil(rows.length / columns) }}
    >
      <div class="paper panel">
        <Standings rows={rows} gained={info.round > 1 ? info.gained : undefined} />
      </div>
    </div>
  );
}

function Finished({ info: { standings } }: WithInfo): VNode {
  const rows = usePage(standings, FITS.besidePodium);
  return (
    <div class="projector-body projector-finished">
      <Podium standings={standings} />
      <div class="paper panel">
        <Standings rows={rows} />
      </div>
    </div>
  );
}
