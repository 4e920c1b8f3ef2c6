import { msg, plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import crown from "~icons/lucide/crown";
import eye from "~icons/lucide/eye";
import cross from "~icons/lucide/x";
import { Icon, IconButton, PlayerBadge } from "../../kit/index.ts";
import type { WithSession } from "../../session/session.ts";
import { personActions, seatActions } from "./host-actions.ts";
import { HostMenu, Rename } from "./person-controls.tsx";
import "./roster.css";

const BOTS = { easy: msg`Easy bot`, normal: msg`Normal bot`, hard: msg`Hard bot` };

export function SeatList({ session }: WithSession): VNode {
  const { state, seat: mine, isHost } = session.table.value;
  const lobby = state.status === "lobby";
  return (
    <ul class="roster" aria-label={t`Seats`}>
      {state.seats.map((info, seat) => (
        <li key={info.member ?? seat}>
          <PlayerBadge seat={seat} info={info} you={seat === mine} />
          {info.bot && (
            <span class="roster-tag" aria-hidden="true">
              {t(BOTS[info.bot])}
            </span>
          )}
          {info.member === state.host && !info.bot && <HostTag />}
          {seat === mine && lobby && <Rename session={session} name={info.name} />}
          {info.bot && lobby && isHost && (
            <IconButton
              icon={cross}
              label={t`Remove ${{ name: info.name }}`}
              onClick={() => session.send({ type: "removeBot", seat })}
            />
          )}
          <HostMenu session={session} name={info.name} actions={seatActions(state, seat)} />
        </li>
      ))}
    </ul>
  );
}

export function WatcherList({ session }: WithSession): VNode | null {
  const { state } = session.table.value;
  const unnamed = state.spectators - state.watchers.length;
  if (state.spectators === 0) return null;
  return (
    <>
      <h3 class="roster-title">{t({ message: "Watching", context: "heading: the spectators" })}</h3>
      <ul class="roster" aria-label={t({ message: "Watching", context: "heading: the spectators" })}>
        {state.watchers.map(({ member, name }) => {
          const you = member === session.client.member;
          return (
            <li key={member}>
              <span class="player">
                <Icon class="roster-eye" svg={eye} />
                <bdi class="player-name">{name}</bdi>
                {you && (
                  <span class="player-note">
                    {" "}
                    {t({ message: "(you)", comment: "After the reader's own name" })}
                  </span>
                )}
              </span>
              {member === state.host && <HostTag />}
              {you && state.status === "lobby" && <Rename session={session} name={name} />}
              <HostMenu session={session} name={name} actions={personActions(state, member, true)} />
            </li>
          );
        })}
      </ul>
      {unnamed > 0 && <p class="hint">{plural({ count: unnamed }, { other: "and # more" })}</p>}
    </>
  );
}

function HostTag(): VNode {
  return (
    <span class="roster-tag">
      <Icon svg={crown} /> {t({ message: "Host", context: "the person in charge" })}
    </span>
  );
}
