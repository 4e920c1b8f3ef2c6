import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { DealVerdict } from "../../features/deal-check/deal-verdict.tsx";
import { headline } from "../../features/result/standings.tsx";
import { withNames } from "../../i18n/index.ts";
import { Button, useLoaded } from "../../kit/index.ts";
import type { WithSession } from "../../session/session.ts";
import { Panel } from "./panel.tsx";
import type { WithPlace } from "./party-session.ts";
import { pointsText } from "./standings.tsx";

/** How the person's latest match went, and whether its deal holds up. */
export function OwnRound(props: WithPlace & WithSession & { toOwnTable(): void }): VNode {
  const { party, place, session, toOwnTable } = props;
  const { state, seat } = session.table.value;
  const { result, seats, replay } = state;
  const { status, round } = party.info.value;
  const { gained } = place;
  const record = useLoaded(async () => (replay ? party.fetchRecord(replay) : undefined), replay);
  if (!result)
    return <Button kind="primary" size="large" onClick={toOwnTable}>{t`Back to your table`}</Button>;
  return (
    <Panel title={t`Your round ${round}`} aside={<Button onClick={toOwnTable}>{t`See the result`}</Button>}>
      <p>
        {status === "playing" || gained === undefined
          ? withNames(headline({ result, seats, you: seat }))
          : t`You earned ${{ points: pointsText(gained) }} of 100 points.`}
      </p>
      <div class="on-felt">
        <DealVerdict end={state} record={record} />
      </div>
    </Panel>
  );
}
