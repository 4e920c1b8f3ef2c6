import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { WaitingPage } from "../../features/page/message-page.tsx";
import { useTimeout } from "../../kit/index.ts";
import { joinParty } from "../../session/party-admission.ts";
import { personAt } from "../../session/people.ts";
import { forwardTo } from "../../session/route.ts";
import { savedPartyAt } from "../../session/saved-parties.ts";
import { forgetTable } from "../../session/saved-tables.ts";
import type { WithSession } from "../../session/session.ts";

/** The host hears of the party from the table, a moment before the reply with their token. */
const TOKEN_WAIT_MS = 10_000;

interface OnToPartyProps extends WithSession {
  readonly party: string;
  readonly watching: boolean;
}

/** Takes someone from a table to the party that it has become, under the name that they had. */
export function OnToParty({ session, party, watching }: OnToPartyProps): VNode {
  const { state, isHost, seat } = session.table.value;
  const watch = watching && seat === undefined && !isHost;
  const arrived = watch || savedPartyAt(party) !== undefined;
  const go = (): void => {
    forgetTable(session.client.token);
    forwardTo({ code: party, watch });
  };
  useEffect(() => {
    const name = personAt(state, session.client.member)?.name;
    if (arrived || (!isHost && !name)) go();
    // If it fails, the party's own form says why.
    else if (!isHost && name) joinParty(party, name).catch(go);
  }, [arrived]);
  useTimeout(go, isHost ? TOKEN_WAIT_MS : undefined);
  return <WaitingPage text={t`This table is now a party…`} />;
}
