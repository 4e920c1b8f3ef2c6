import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, toast } from "../../kit/index.ts";
import { openTable } from "../../session/route.ts";
import type { SavedTable } from "../../session/saved-tables.ts";
import { api } from "../../session/server.ts";
import type { Session, WithSession } from "../../session/session.ts";
import { LOOK_AGAIN_MS } from "../../session/table-summary.ts";
import { useReconnectOnWake } from "../../session/use-reconnect-on-wake.ts";
import { useSession } from "../../session/use-session.ts";

async function connect({ code, token }: SavedTable): Promise<Session> {
  // On demand, since most replays are watched by people with no place at the table, who need no socket.
  const { Session } = await import("../../session/session.ts");
  return Session.open({ admission: await api.join(code, { token }) });
}

/**
 * Stays connected to the table whose replay is being watched, so that no bot stands in and hosting does not pass on.
 * It says when the next lobby opens, and returns to the table when the next match starts.
 */
export function KeptSeat({ saved }: { readonly saved: SavedTable }): VNode {
  const { value: session } = useSession(() => connect(saved), undefined, LOOK_AGAIN_MS);
  return <div role="status">{session && <TableNews session={session} saved={saved} />}</div>;
}

function TableNews({ session, saved }: WithSession & { readonly saved: SavedTable }): VNode | null {
  const { client } = session;
  const { status } = session.table.value.state;
  const back = (): void => openTable({ code: saved.code, token: saved.token, watch: saved.watching });
  // Someone who opens an old replay during a match has chosen to look away from it.
  const wasInPlay = useRef(status === "playing");
  wasInPlay.current &&= status === "playing";
  const started = status === "playing" && !wasInPlay.current;
  useReconnectOnWake(client);
  useEffect(() => {
    if (!started) return;
    toast(t`The next match has started, so you are back at your table.`);
    back();
  }, [started]);

  if (status === "finished" || session.ending.value) return null;
  return (
    <div class="viewer-notice paper">
      <p>
        {status === "lobby"
          ? t`The next lobby is open. You will be brought back when the match starts.`
          : t`A match is being played at your table.`}
      </p>
      <Button kind="primary" onClick={back}>{t`Go to the table`}</Button>
    </div>
  );
}
