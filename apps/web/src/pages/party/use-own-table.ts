import type { PartyPlace } from "@matchtable/protocol/party";
import { useEffect } from "preact/hooks";
import { isFinal } from "../../session/admission.ts";
import { savedParties, updateParty } from "../../session/saved-parties.ts";
import { noteCommitment, roundOf } from "../../session/seen-commitments.ts";
import { api } from "../../session/server.ts";
import { Session } from "../../session/session.ts";
import { useSession } from "../../session/use-session.ts";
import { type PartySession, RETRY_MS } from "./party-session.ts";

interface OwnTable {
  /** Undefined while it is being opened, or if there is none. */
  readonly session: Session | undefined;
  /** The table no longer has a place for this person. */
  readonly lost: boolean;
}

/** Stays at the person's table until the next round, since with the same deals it is checked only when its round ends. */
export function useOwnTable(party: PartySession, table: PartyPlace["table"]): OwnTable {
  const { value: session, error } = useSession(
    async () => table && Session.open({ admission: await api.join(table.code, { token: table.token }) }),
    table?.code,
    RETRY_MS,
  );
  usePromisedDeals(party, session);
  const ending = session?.ending.value?.code;
  const lost = isFinal(error) || (ending !== undefined && ending !== "too-many-tabs");
  return { session: lost ? undefined : session, lost };
}

/** Keeps the first commitment that the party shows before a round, and holds that round's table to it. */
function usePromisedDeals(party: PartySession, session: Session | undefined): void {
  const { status, round, commitment } = party.info.value;
  const saved = savedParties.value.find(({ token }) => token === party.token);
  const promised = saved?.promised;

  useEffect(() => {
    if (saved && commitment && status !== "playing" && promised?.round !== round + 1)
      updateParty(saved.token, { promised: { round: round + 1, commitment } });
  }, [saved, commitment, status, round]);

  useEffect(() => {
    const state = session?.table.peek().state;
    if (!state?.party?.withheld || state.party.round !== promised?.round) return;
    const { code, turn } = state;
    noteCommitment({ code, turn, commitment: promised.commitment, round: roundOf(state), promised: true });
  }, [session]);
}
