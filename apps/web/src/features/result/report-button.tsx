import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import chart from "~icons/lucide/chart-bar-decreasing";
import { withCatalogues } from "../../i18n/index.ts";
import { Button, toast } from "../../kit/index.ts";
import { whyFailed } from "../../session/server.ts";
import type { WithSession } from "../../session/session.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import type { ReportDialog, ReportProps } from "../report/report-dialog.tsx";

/** Only whoever opens a report needs its code. */
export function ReportButton(props: ReportProps): VNode {
  const [open, setOpen] = useState<{ readonly ReportDialog: typeof ReportDialog }>();
  const load = (): Promise<void> =>
    withCatalogues(import("../report/report-dialog.tsx"), "packs").then(setOpen, (error) =>
      toast(whyFailed(error), "problem"),
    );
  return (
    <>
      <Button icon={chart} onClick={load}>{t`Report`}</Button>
      {open && <open.ReportDialog {...props} onClose={() => setOpen(undefined)} />}
    </>
  );
}

/** For the host of a table that has played with a pack. A party's tables leave it to the party. */
export function TableReport({
  session,
  listings,
}: WithSession & { readonly listings: readonly GameListing[] }): VNode | null {
  const { state, isHost } = session.table.value;
  const played = state.tally.matches.map(({ game }) => game);
  // The list of matches may have been reset.
  if (state.replay && played.length === 0) played.push(state.game);
  const usedPack = listings.some(({ id, usesPack }) => usesPack && played.includes(id));
  if (!isHost || state.party || !usedPack) return null;
  const { code, token } = session.client;
  return <ReportButton source={{ code, token }} practise={(practice) => session.playAgain(practice)} />;
}
