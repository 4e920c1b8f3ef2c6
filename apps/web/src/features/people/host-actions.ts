import { t } from "@lingui/core/macro";
import type { TableIntentInput, TableSnapshot } from "@matchtable/protocol";
import type { Seat } from "@matchtable/rules";

export interface HostAction {
  readonly label: string;
  readonly intent: TableIntentInput;
}

/** What the host can do about a person. */
export function personActions(
  state: TableSnapshot,
  member: string,
  connected: boolean,
): readonly HostAction[] {
  if (member === state.host) return [];
  const remove: HostAction = { label: t`Remove from the table`, intent: { type: "removePerson", member } };
  return connected
    ? [{ label: t`Make them the host`, intent: { type: "makeHost", member } }, remove]
    : [remove];
}

/** What the host can do about a seat and whoever holds it. */
export function seatActions(state: TableSnapshot, seat: Seat): readonly HostAction[] {
  const info = state.seats[seat];
  if (!info) return [];
  const { member, bot, connected } = info;
  const about = member && !bot ? personActions(state, member, connected) : [];
  if (state.status !== "playing" || (connected && !bot)) return about;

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
    ...others.map((watcher) => giveTo(watcher.member, t`Give the seat to ${{ name: watcher.name }}`)),
    ...about,
  ];
}
