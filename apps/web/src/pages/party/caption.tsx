import { t } from "@lingui/core/macro";
import type { PartyInfo } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { Countdown } from "../../kit/index.ts";
import type { WithParty } from "./party-session.ts";

export function stageText({ status, round, rounds }: PartyInfo): string {
  if (status === "gathering") return t`Gathering`;
  if (status === "finished") return t`Final standings`;
  return status === "playing" ? t`Round ${round} of ${rounds}` : t`After round ${round} of ${rounds}`;
}

export function RoundClock({ party }: WithParty): VNode | null {
  const { endsAt } = party.info.value;
  return endsAt === undefined ? null : <Countdown deadline={endsAt} now={party.now} />;
}

/** The clock comes first, since a narrow header drops what comes last. */
export function Caption({ party, table }: WithParty & { readonly table?: number }): VNode {
  return (
    <>
      <RoundClock party={party} />
      <span>{stageText(party.info.value)}</span>
      {table !== undefined && <span>{t`Table ${{ number: table }}`}</span>}
    </>
  );
}
