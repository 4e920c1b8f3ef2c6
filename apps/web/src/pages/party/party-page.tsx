import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { MessagePage, WaitingPage } from "../../features/page/message-page.tsx";
import { toast } from "../../kit/index.ts";
import { isFinal } from "../../session/admission.ts";
import { codeHidden } from "../../session/preferences.ts";
import { showTableAddress, type TableRoute } from "../../session/route.ts";
import { forgetParty, savedPartyAt, saveParty } from "../../session/saved-parties.ts";
import { whyFailed } from "../../session/server.ts";
import { useSession } from "../../session/use-session.ts";
import { JoinParty } from "./join-party.tsx";
import { LiveParty } from "./live-party.tsx";
import { PartySession, RETRY_MS } from "./party-session.ts";
import { Projector } from "./projector.tsx";
import "../../features/frame/frame.css";

/** `route` may name a table that belongs to the party, or became it. */
export function PartyPage({ code, route }: { readonly code: string; readonly route: TableRoute }): VNode {
  const { watch } = route;
  const [token, setToken] = useState(() =>
    watch ? undefined : ((route.code === code ? route.token : undefined) ?? savedPartyAt(code)?.token),
  );
  const opened = useSession(
    async () => (watch || token ? PartySession.open(code, token) : undefined),
    token,
    RETRY_MS,
  );
  const { value: party, error } = opened;
  const refused = isFinal(error) ? error.code : undefined;
  const ending = party?.ending.value?.code;
  const place = party?.place.value;

  useLayoutEffect(() => showTableAddress({ code, token, watch }), [codeHidden.value, token]);
  useEffect(() => {
    if (token && place) saveParty({ code, token, organiser: place.organiser });
  }, [party]);
  useEffect(() => {
    // The socket closes alike for someone who left and someone who was removed, and the next try says which.
    if (ending && ending !== "closed" && ending !== "too-many-tabs") opened.retry();
  }, [ending]);
  useEffect(() => {
    if (!token || !refused) return;
    forgetParty(token);
    if (refused !== "bad-token") return;
    if (route.byPrivateLink) toast(t`That private link no longer leads to a place in this party.`, "problem");
    setToken(savedPartyAt(code)?.token);
  }, [refused]);

  if (!watch && !token) return <JoinParty code={code} onJoined={setToken} />;
  if (refused && refused !== "bad-token")
    return (
      <MessagePage
        title={refused === "removed" ? t`You are no longer in this party` : t`This party cannot be opened`}
        text={whyFailed(error)}
      />
    );
  if (ending === "too-many-tabs")
    return (
      <MessagePage
        title={t`This party is open elsewhere`}
        text={t`It is open in too many tabs, so this one has stopped following it.`}
        action={t`Use this tab`}
      />
    );
  if (!party || ending)
    return <WaitingPage text={error && !refused ? whyFailed(error) : t`Finding the party…`} />;
  return place ? <LiveParty party={party} place={place} /> : <Projector party={party} />;
}
