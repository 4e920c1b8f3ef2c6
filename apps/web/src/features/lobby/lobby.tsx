import { msg, plural, t } from "@lingui/core/macro";
import { BOT_LEVELS } from "@matchtable/rules";
import type { VNode } from "preact";
import film from "~icons/lucide/circle-play";
import eye from "~icons/lucide/eye";
import { Button, Icon } from "../../kit/index.ts";
import { links } from "../../session/route.ts";
import { Invitation } from "../invitation/invitation.tsx";
import { SitDown } from "../people/person-controls.tsx";
import { SeatList, WatcherList } from "../people/roster.tsx";
import { TableSettingsForm } from "../people/table-settings.tsx";
import { GamePanel, type LobbyProps } from "./game-panel.tsx";
import "./lobby.css";

const ADD_BOT = {
  easy: { level: msg({ message: "Easy", context: "bot" }), label: msg`Add an easy bot` },
  normal: { level: msg({ message: "Normal", context: "bot" }), label: msg`Add a normal bot` },
  hard: { level: msg({ message: "Hard", context: "bot" }), label: msg`Add a hard bot` },
};

export function Lobby(props: LobbyProps): VNode {
  const { session, table, listing } = props;
  const shuffled = table.state.seats.every(
    ({ bot, connected, contributed }) => bot || contributed || !connected,
  );
  return (
    <div class="lobby scroll-page" data-shuffled={shuffled}>
      <div class="scroll-page-body">
        <Invitation state={table.state} listing={listing} />
        {table.state.replay && <LastReplay id={table.state.replay} />}
        <div class="lobby-panels">
          <Players {...props} />
          <GamePanel {...props} />
          <section class="lobby-settings paper panel stack" aria-labelledby="lobby-settings">
            <h2 id="lobby-settings">{t`Table settings`}</h2>
            <TableSettingsForm session={session} />
          </section>
        </div>
      </div>
      <StartBar {...props} />
    </div>
  );
}

/** In a tab of its own, so that the person stays in the lobby. */
function LastReplay({ id }: { readonly id: string }): VNode {
  return (
    <a class="button lobby-replay" href={links.replay(id, 0, "open")} target="_blank" rel="noopener">
      <Icon svg={film} />
      {t`Last match's replay`}
      <span class="sr-only"> {t`(opens in a new tab)`}</span>
    </a>
  );
}

function hasFreeSeat({ table, ui }: LobbyProps): boolean {
  return ui !== undefined && table.state.seats.length < ui.game.seats.max;
}

function Players(props: LobbyProps): VNode {
  const { session, table, ui } = props;
  const { state, seat, isHost } = table;
  return (
    <section class="lobby-players paper panel stack" aria-labelledby="lobby-players">
      <div class="lobby-heading">
        <h2 id="lobby-players">{t`Players`}</h2>
        {ui && (
          <p class="hint">{t`${{ taken: state.seats.length }} of ${plural({ most: ui.game.seats.max }, { other: "# seats" })}`}</p>
        )}
      </div>
      <SeatList session={session} />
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
      <WatcherList session={session} />
      {seat !== undefined && (isHost || state.settings.allowSpectators) && (
        <Button kind="quiet" size="small" icon={eye} onClick={() => session.send({ type: "stand" })}>
          {t`Stand up and watch`}
        </Button>
      )}
    </section>
  );
}

function StartBar(props: LobbyProps): VNode {
  const { session, table, ui } = props;
  const { state, seat, isHost } = table;
  const tooFew = state.seats.length < (ui?.game.seats.min ?? 0);
  const host = [...state.seats, ...state.watchers].find(({ member }) => member === state.host);
  return (
    <div class="scroll-page-bar">
      {!isHost && (
        <p>
          {host
            ? t`Waiting for ${{ host: host.name }} to start the match…`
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
