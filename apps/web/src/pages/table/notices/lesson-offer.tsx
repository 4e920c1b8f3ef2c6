import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../../games/registry.ts";
import { Button, markTipSeen, tipIsDue, useLoaded } from "../../../kit/index.ts";
import { links, replaceWith } from "../../../session/route.ts";
import { forgetTable } from "../../../session/saved-tables.ts";
import type { WithSession } from "../../../session/session.ts";
import { loadGameUi } from "../../../stage/game-listing.ts";
import { Notice } from "./notice.tsx";

/** Offers the guided round once, over a first match against bots. Making a move declines it. */
export function LessonOffer({ session }: WithSession): VNode | null {
  const { game, status } = session.table.value.state;
  const id = `${game}.lesson`;
  const [due, setDue] = useState(() => session.madeForBots && tipIsDue(id));
  const { value: ui } = useLoaded(() => loadGameUi(GAMES[game]), game);
  const shown = due && status === "playing" && ui?.game.lesson !== undefined;
  const moving = session.moving.value;
  useEffect(() => {
    if (!shown) return;
    markTipSeen(id);
    if (moving) setDue(false);
  }, [shown, moving]);
  if (!shown) return null;

  // Nothing has been played here, so the table is not left behind as an unfinished one.
  function accept(): void {
    forgetTable(session.client.token);
    replaceWith(links.lesson(game));
  }
  return (
    <Notice text={t`New to this game? Learn it in three minutes.`}>
      <Button onClick={() => setDue(false)}>{t`No thanks`}</Button>
      <Button kind="primary" onClick={accept}>{t`Teach me`}</Button>
    </Notice>
  );
}
