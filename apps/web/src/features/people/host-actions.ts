import { t } from "@lingui/core/macro";
import { isNickname, randomNickname, type TableIntentInput, type TableSnapshot } from "@matchtable/protocol";
import type { Seat } from "@matchtable/rules";
import { named } from "../../i18n/index.ts";
import type { Person } from "../../session/people.ts";

/** Something that the host does in one tap. */
export interface HostAction {
  readonly label: string;
  readonly intent: TableIntentInput;
}

export function muteAction({ member, muted }: Person): HostAction {
  return { label: muted ? t`Unmute` : t`Mute`, intent: { type: "mute", member, muted: !muted } };
}

export function makeHostAction({ member }: Person): HostAction {
  return { label: t`Make them the host`, intent: { type: "makeHost", member } };
}

/** How the host can keep someone else in order. */
export function personActions({ settings, party }: TableSnapshot, person: Person): readonly HostAction[] {
  const { member, name, muted } = person;
  const actions: readonly (HostAction | false)[] = [
    (muted || settings.chat !== "off") && muteAction(person),
    settings.nicknames &&
      !party &&
      !isNickname(name) && {
        label: t`Give them a nickname`,
        intent: { type: "rename", member, name: randomNickname() },
      },
  ];
  return actions.filter((action) => action !== false);
}

/** Whom the host can give a seat to. */
export function seatActions(state: TableSnapshot, seat: Seat): readonly HostAction[] {
  const info = state.seats[seat];
  if (!info || info.resigned || state.party || state.status !== "playing") return [];
  const { member, bot, connected } = info;
  if (connected && !bot) return [];

  const giveTo = (to: string, label: string): HostAction => ({
    label,
    intent: { type: "giveSeatToPerson", seat, member: to },
  });
  const others = state.watchers.filter(
    (watcher) => !state.seats.some((held) => held.member === watcher.member),
  );
  return [
    ...(bot ? [] : [{ label: t`Give the seat to a bot`, intent: { type: "giveSeatToBot", seat } } as const]),
    ...(bot && member ? [giveTo(member, t`Hand the seat back`)] : []),
    ...others.map((watcher) => giveTo(watcher.member, t`Give the seat to ${{ name: named(watcher.name) }}`)),
  ];
}
