import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { Button } from "../../kit/index.ts";
import type { WithSession } from "../../session/session.ts";
import "./status-banner.css";

/** Says why this person cannot play just now. */
export function StatusBanner({ session }: WithSession): VNode {
  const { member } = session.client;
  const { seats, status } = session.table.value.state;
  const seat = status === "playing" ? seats.findIndex((held) => held.member === member && held.bot) : -1;
  const reconnecting = session.link.value === "reconnecting";
  return (
    <div class="banner paper" role="status">
      {reconnecting && <p class="banner-late">{t`Reconnecting… Your place is safe.`}</p>}
      {!reconnecting && seat >= 0 && (
        <p>
          {t`A bot has your seat.`}
          <Button size="small" onClick={() => session.send({ type: "giveSeatToPerson", seat, member })}>
            {t`Take it back`}
          </Button>
        </p>
      )}
    </div>
  );
}
