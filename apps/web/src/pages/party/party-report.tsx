import type { Practice } from "@matchtable/protocol";
import { MAX_ROUNDS } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { ReportButton } from "../../features/result/report-button.tsx";
import { GAMES } from "../../games/registry.ts";
import { toast, useLoaded } from "../../kit/index.ts";
import { api, whyFailed } from "../../session/server.ts";
import type { WithParty } from "./party-session.ts";
import { roundsEnded } from "./standings.tsx";

/** For the organiser, once a round with a pack has ended. */
export function PartyReport({ party }: WithParty): VNode | null {
  const info = party.info.value;
  const { code, status, round } = info;
  const { token, send } = party;
  const past = useLoaded(() => api.partyRounds(code, token), roundsEnded(info));
  const offered = useRef(false);
  offered.current ||= Boolean(past.error || past.value?.some(({ game }) => GAMES[game].usesPack));
  if (!offered.current) return null;

  /** It stops at a refusal, so that nobody is dealt other cards than were meant. The dialog may have gone by then. */
  async function practise({ game, options, pack }: Practice): Promise<void> {
    if (status === "finished" && !(await send({ type: "setFormat", format: { rounds: round + 1 } })).ok)
      return;
    if (!(await send({ type: "setGame", game, options: { ...options } })).ok) return;
    await api.uploadPartyPack(code, token, pack).then(
      () => send({ type: "startRound" }),
      (error) => toast(whyFailed(error), "problem"),
    );
  }

  const mayStart = status !== "playing" && round < MAX_ROUNDS;
  return <ReportButton source={{ code, token, party: true }} practise={mayStart ? practise : undefined} />;
}
