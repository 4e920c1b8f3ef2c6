import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { WaitingPage } from "../../features/page/message-page.tsx";
import { refusalText } from "../../i18n/index.ts";
import { Button, toast, useBackButton, useTimeout } from "../../kit/index.ts";
import { device, keepKey } from "../../session/keys.ts";
import { PartyContext, type SurroundingParty } from "../../session/party-context.ts";
import { api, whyFailed } from "../../session/server.ts";
import { Session } from "../../session/session.ts";
import { useSession } from "../../session/use-session.ts";
import { OpenTable } from "../table/table-page.tsx";
import { AnnouncementNotice } from "./announcement.tsx";
import { Caption } from "./caption.tsx";
import { LeavePartyDialog, privateLinkOf } from "./party-menu.tsx";
import type { WithPlace } from "./party-session.ts";
import { PauseAll } from "./round-controls.tsx";

/** Long enough for the last move and the result. */
const RESULT_MS = 10_000;

interface TableProps extends WithPlace {
  readonly number: number;
  toHall(): void;
}

interface PartyTableProps extends TableProps {
  readonly session: Session | undefined;
  /** Does not leave by itself once the match is over. */
  readonly stay?: boolean;
}

/** One of the party's tables, for someone who plays there or looks in. */
export function PartyTable({ party, place, session, number, stay, toHall }: PartyTableProps): VNode {
  const { paused, status } = party.info.value;
  const table = session?.table.value;
  const over = table !== undefined && (table.state.status === "finished" || table.state.suspended);
  const mayLeave = place.organiser || over || (table !== undefined && table.seat === undefined);
  useTimeout(toHall, over && !stay ? RESULT_MS : undefined);
  if (!session) return <WaitingPage text={t`Going to table ${number}…`} />;

  const pause = place.organiser ? (
    <PauseAll party={party} />
  ) : (
    <p class="hint">{t`Every table is paused.`}</p>
  );
  const surroundings: SurroundingParty = {
    caption: <Caption party={party} table={number} />,
    notices: <AnnouncementNotice party={party} />,
    nextSteps: (
      <>
        {!stay && <p>{t`You go back to the party in a moment.`}</p>}
        <Button kind="primary" onClick={toHall}>
          {status === "playing" ? t`See the other tables` : t`See the standings`}
        </Button>
      </>
    ),
    pause: paused ? pause : undefined,
    privateLink: privateLinkOf(party),
    leaveDialog: place.organiser
      ? undefined
      : (onClose) => <LeavePartyDialog party={party} onClose={onClose} />,
    back: mayLeave ? toHall : undefined,
    fetchRecord: party.fetchRecord,
  };
  return (
    <PartyContext.Provider value={surroundings}>
      <OpenTable session={session} watching={table?.seat === undefined} />
    </PartyContext.Provider>
  );
}

/** The organiser comes in as the table's host, and anyone else as a spectator. */
export function WatchedTable({ code, ...props }: TableProps & { readonly code: string }): VNode {
  const { party, place, toHall } = props;
  const { value: session, error } = useSession(async () => {
    const body = place.hostToken
      ? { token: place.hostToken }
      : { name: place.name, spectate: true, key: keepKey(`watching ${party.client.code}`), device: device() };
    return Session.open({ admission: await api.join(code, body) });
  }, code);
  const ending = session?.ending.value;
  useBackButton(toHall);
  useEffect(() => {
    if (!error && !ending) return;
    toast(ending ? refusalText(ending) : whyFailed(error), "problem");
    toHall();
  }, [error, ending]);
  return <PartyTable {...props} session={ending ? undefined : session} />;
}
