import { msg, plural, t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import type { Seat } from "@matchtable/rules";
import type { VNode } from "preact";
import crown from "~icons/lucide/crown";
import eye from "~icons/lucide/eye";
import silenced from "~icons/lucide/message-circle-off";
import cross from "~icons/lucide/x";
import { Icon, IconButton, PlayerBadge } from "../../kit/index.ts";
import { personAt } from "../../session/people.ts";
import type { WithSession } from "../../session/session.ts";
import { type HostAction, makeHostAction, muteAction, seatActions } from "./host-actions.ts";
import { HostMenu } from "./host-menu.tsx";
import { RenameSelf } from "./naming.tsx";
import "./roster.css";

const BOTS = { easy: msg`Easy bot`, normal: msg`Normal bot`, hard: msg`Hard bot` };

/** Follows whoever is in a seat when the seats change places. No two bots have one name. */
export function occupantKey({ member, name }: SeatInfo): string {
  return member ?? `bot ${name}`;
}

export function SeatBadge({
  session,
  seat,
  info,
}: WithSession & { readonly seat: Seat; readonly info: SeatInfo }): VNode {
  // Between matches there is nothing for a bot to stand in at.
  const standIn = info.standIn && session.table.value.state.status === "playing";
  return <PlayerBadge seat={seat} info={{ ...info, standIn }} you={info.member === session.client.member} />;
}

export function SeatList({ session }: WithSession): VNode {
  const { state, isHost } = session.table.value;
  return (
    <ul class="roster" aria-label={t`Seats`}>
      {state.seats.map((info, seat) => (
        <li key={occupantKey(info)}>
          <SeatBadge session={session} seat={seat} info={info} />
          {info.bot && !info.resigned && (
            <span class="roster-tag" aria-hidden="true">
              {t(BOTS[info.bot])}
            </span>
          )}
          {info.bot && state.status === "lobby" && isHost && (
            <IconButton
              icon={cross}
              label={t`Remove ${{ name: info.name }}`}
              onClick={() => session.send({ type: "removeBot", seat })}
            />
          )}
          <RowEnd
            session={session}
            member={info.member}
            name={info.name}
            actions={seatActions(state, seat)}
          />
        </li>
      ))}
    </ul>
  );
}

export function WatcherList({ session }: WithSession): VNode | null {
  const { state } = session.table.value;
  const unnamed = state.spectators - state.watchers.length;
  // Someone whose seat a bot is playing is in the list of seats already.
  const listed = state.watchers.filter(({ member }) => !state.seats.some((seat) => seat.member === member));
  if (listed.length + unnamed === 0) return null;
  return (
    <>
      <h3 class="roster-title">{t({ message: "Watching", context: "heading: the spectators" })}</h3>
      <ul class="roster" aria-label={t({ message: "Watching", context: "heading: the spectators" })}>
        {listed.map(({ member, name }) => (
          <li key={member}>
            <span class="player">
              <Icon class="roster-eye" svg={eye} />
              <bdi class="player-name" translate={false}>
                {name}
              </bdi>
              {member === session.client.member && (
                <span class="player-note">
                  {" "}
                  {t({ message: "(you)", comment: "After the reader's own name" })}
                </span>
              )}
            </span>
            <RowEnd session={session} member={member} name={name} />
          </li>
        ))}
      </ul>
      {unnamed > 0 && <p class="hint">{plural({ count: unnamed }, { other: "and # more" })}</p>}
    </>
  );
}

interface RowEndProps extends WithSession {
  /** Absent for a bot. */
  readonly member?: string;
  readonly name: string;
  readonly actions?: readonly HostAction[];
}

function RowEnd({ session, member, name, actions = [] }: RowEndProps): VNode {
  const { state, isHost } = session.table.value;
  const person = member === undefined ? undefined : personAt(state, member);
  const own = member === session.client.member;
  const more: HostAction[] = [];
  if (person?.connected && !own && !state.party) more.push(makeHostAction(person));
  // Someone who was muted can become the host.
  if (person?.muted && own) more.push(muteAction(person));
  return (
    <>
      {member === state.host && (
        <span class="roster-tag">
          <Icon svg={crown} /> {t({ message: "Host", context: "the person in charge" })}
        </span>
      )}
      {person?.muted && (isHost || own) && <Icon class="roster-muted" svg={silenced} label={t`Muted`} />}
      {own && <RenameSelf session={session} name={name} />}
      <HostMenu
        session={session}
        name={name}
        person={own ? undefined : person}
        actions={[...actions, ...more]}
      />
    </>
  );
}
