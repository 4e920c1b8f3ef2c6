import type { VNode } from "preact";
import { InviteButtons } from "../lobby/invitation.tsx";
import { people } from "../messages/people.ts";
import type { Session } from "../table/session.ts";
import { SeatList, WatcherList } from "./roster.tsx";
import { TableSettingsForm } from "./table-settings.tsx";

/** Who is here, and the host's controls, once the lobby is behind us. */
export function PeoplePanel({ session }: { readonly session: Session }): VNode {
  return (
    <div class="stack">
      <SeatList session={session} />
      <WatcherList session={session} />
      <InviteButtons state={session.scene.value.state} />
      <h3 class="roster-title">{people.settings}</h3>
      <TableSettingsForm session={session} />
    </div>
  );
}
