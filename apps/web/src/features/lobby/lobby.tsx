import { msg, plural, t } from "@lingui/core/macro";
import { BOT_LEVELS } from "@matchtable/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import arrows from "~icons/lucide/arrow-up-down";
import eye from "~icons/lucide/eye";
import { named, withNames } from "../../i18n/index.ts";
import { Button } from "../../kit/index.ts";
import { personAt } from "../../session/people.ts";
import type { SeenTable, WithSession } from "../../session/session.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import type { GameUi } from "../../stage/game-ui.ts";
import { Invitation } from "../invitation/invitation.tsx";
import { packHolderOf } from "../packs/pack-holder.ts";
import { ScreenLockTip } from "../page/screen-lock-tip.tsx";
import { SitDown } from "../people/naming.tsx";
import { SeatList, WatcherList } from "../people/roster.tsx";
import { TableSettingsForm } from "../people/table-settings.tsx";
import { ReplayLink } from "../result/replay-link.tsx";
import { TableReport } from "../result/report-button.tsx";
import { Tally } from "../result/tally.tsx";
import { GamePanel } from "./game-panel.tsx";
import { MakeParty } from "./make-party.tsx";
import { SeatOrderDialog } from "./seat-order.tsx";
import { SlowIntroduction, SlowSwitch } from "./slow-play.tsx";
import "./lobby.css";

const ADD_BOT = {
  easy: { level: msg({ message: "Easy", context: "bot" }), label: msg`Add an easy bot` },
  normal: { level: msg({ message: "Normal", context: "bot" }), label: msg`Add a normal bot` },
  hard: { level: msg({ message: "Hard", context: "bot" }), label: msg`Add a hard bot` },
};

interface LobbyProps extends WithSession {
  readonly table: SeenTable;
  /** The table's game, and all that the host may choose from. */
  readonly listing: GameListing;
  readonly listings: readonly GameListing[];
  /** Undefined while the game's code is loading. */
  readonly ui: GameUi | undefined;
}

export function Lobby(props: LobbyProps): VNode {
  const { session, table, listing, listings, ui } = props;
  const { standIns, slow } = table.state.settings;
  const shuffled = table.state.seats.every(
    ({ bot, connected, contributed }) => bot || contributed || !connected,
  );
  return (
    <div class="lobby scroll-page" data-shuffled={shuffled}>
      <div class="scroll-page-body">
        <Invitation state={table.state} listing={listing} />
        {table.state.replay && (
          <div class="lobby-past row">
            <ReplayLink id={table.state.replay} class="button-plain">{t`Last match's replay`}</ReplayLink>
            <TableReport session={session} listings={listings} />
          </div>
        )}
        {table.seat !== undefined && standIns && !slow && <ScreenLockTip />}
        <div class="lobby-panels">
          <div class="stack">
            <Players {...props} />
            <Tally session={session} listings={listings} />
          </div>
          <GamePanel
            {...props}
            terms={{ options: table.options, seats: table.state.seats }}
            pack={table.state.pack}
            packHolder={packHolderOf(session.client)}
            send={table.isHost ? (intent) => session.send(intent) : undefined}
          />
          <section class="lobby-settings paper panel stack" aria-labelledby="lobby-settings">
            <h2 id="lobby-settings">{t`Table settings`}</h2>
            <SlowSwitch session={session} ui={ui} />
            <TableSettingsForm session={session} />
          </section>
        </div>
      </div>
      <StartBar {...props} />
    </div>
  );
}

function hasFreeSeat({ table, ui }: LobbyProps): boolean {
  return ui !== undefined && table.state.seats.length < ui.game.seats.max;
}

function Players(props: LobbyProps): VNode {
  const { session, table, ui } = props;
  const { state, seat, isHost } = table;
  const [ordering, setOrdering] = useState(false);
  const mayOrder = isHost && state.seats.length > 1;
  return (
    <section class="lobby-players paper panel stack" aria-labelledby="lobby-players">
      <div class="lobby-heading">
        <h2 id="lobby-players">{t`Players`}</h2>
        {ui && (
          <p class="hint">{t`${{ taken: state.seats.length }} of ${plural({ most: ui.game.seats.max }, { other: "# seats" })}`}</p>
        )}
      </div>
      <SeatList session={session} />
      {state.settings.slow && seat !== undefined && <SlowIntroduction session={session} />}
      {isHost && hasFreeSeat(props) && (
        <div class="lobby-bots">
          <span class="control-label">{t`Add a bot`}</span>
          {BOT_LEVELS.map((level) => (
            <Button
              key={level}
              aria-label={t(ADD_BOT[level].label)}
              onClick={() => session.send({ type: "addBot", level })}
            >
              {t(ADD_BOT[level].level)}
            </Button>
          ))}
        </div>
      )}
      {isHost && ui && !hasFreeSeat(props) && <MakeParty session={session} ui={ui} />}
      <WatcherList session={session} />
      <div class="lobby-seating">
        {mayOrder && (
          <Button kind="quiet" icon={arrows} onClick={() => setOrdering(true)}>{t`Seat order`}</Button>
        )}
        {seat !== undefined && (isHost || state.settings.allowSpectators) && (
          <Button kind="quiet" icon={eye} onClick={() => session.send({ type: "stand" })}>
            {t`Stand up and watch`}
          </Button>
        )}
      </div>
      {mayOrder && ordering && <SeatOrderDialog session={session} onClose={() => setOrdering(false)} />}
    </section>
  );
}

function StartBar(props: LobbyProps): VNode {
  const { session, table, ui } = props;
  const { state, seat, isHost } = table;
  const tooFew = state.seats.length < (ui?.game.seats.min ?? 0);
  const host = personAt(state, state.host);
  return (
    <div class="scroll-page-bar">
      {!isHost && (
        <p>
          {host
            ? withNames(t`Waiting for ${{ host: named(host.name) }} to start the match…`)
            : t`Waiting for the host to start the match…`}
        </p>
      )}
      {isHost && tooFew && <p>{t`Invite a friend or add a bot to start.`}</p>}
      {seat === undefined && hasFreeSeat(props) && <SitDown session={session} />}
      {isHost && (
        <Button kind="primary" disabled={tooFew} onClick={() => session.start()}>
          {t`Start the match`}
        </Button>
      )}
    </div>
  );
}
