import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { WaitingPage } from "../../features/page/message-page.tsx";
import { toast, useBackButton, useLoaded } from "../../kit/index.ts";
import { type ReplayRoute, replayRouteIn } from "../../session/route.ts";
import { api, whyFailed } from "../../session/server.ts";
import type { WithParty } from "./party-session.ts";

/** Opens every link to a replay within the party's page, so that whoever is watching one misses no round. */
export function useReplayLinks(open: (route: ReplayRoute) => void): void {
  useEffect(() => {
    function follow(event: MouseEvent): void {
      const link = (event.target as Element).closest("a");
      const route = link && !link.target ? replayRouteIn(link.hash) : undefined;
      if (!route || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open(route);
    }
    document.addEventListener("click", follow);
    return () => document.removeEventListener("click", follow);
  }, []);
}

interface PartyReplayProps extends WithParty {
  readonly route: ReplayRoute;
  toHall(): void;
}

export function PartyReplay({ party, route, toHall }: PartyReplayProps): VNode {
  const { value, error } = useLoaded(async () => {
    const [{ Viewer }, { fetchReplay }, { hasSameDeals }, rounds] = await Promise.all([
      import("../replay/viewer.tsx"),
      import("../replay/load-replay.ts"),
      import("../../features/deal-check/check-deal.ts"),
      api.partyRounds(party.client.code, party.token),
    ]);
    const replay = await fetchReplay(route.id);
    const { commitment } =
      rounds.find(({ tables }) => tables.some(({ replay }) => replay === route.id)) ?? {};
    if (commitment && "record" in replay && !hasSameDeals(replay.record, commitment))
      toast(t`This table did not get the deals that the party promised to every table.`, "problem");
    return { Viewer, replay };
  }, route.id);
  const problem = error ? whyFailed(error) : value && "title" in value.replay ? value.replay.text : undefined;
  useBackButton(toHall);
  useEffect(() => {
    if (!problem) return;
    toast(problem, "problem");
    toHall();
  }, [problem]);

  if (!value || !("record" in value.replay)) return <WaitingPage text={t`Gathering the cards…`} />;
  return (
    <value.Viewer replay={value.replay} route={route} back={{ label: t`Back to the party`, go: toHall }} />
  );
}
