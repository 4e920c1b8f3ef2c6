import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { WithSession } from "../../session/session.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import { InviteButtons } from "../invitation/invitation.tsx";
import { SeatList, WatcherList } from "./roster.tsx";
import { TableSettingsForm } from "./table-settings.tsx";

/** Who is here, and the host's controls, during and after a match. */
export function PeoplePanel({ session, listing }: WithSession & { readonly listing: GameListing }): VNode {
  const { state } = session.table.value;
  return (
    <div class="stack">
      <SeatList session={session} />
      <WatcherList session={session} />
      {!state.party && (
        <>
          <InviteButtons state={state} listing={listing} />
          <h3 class="roster-title">{t`Table settings`}</h3>
          <TableSettingsForm session={session} />
        </>
      )}
    </div>
  );
}
