import type { VNode } from "preact";
import { Button } from "../../kit/index.ts";
import { table as tableText } from "../../messages/table.ts";
import type { Session } from "../../session/session.ts";
import "./status-banner.css";

/** Says why this person cannot play just now. */
export function StatusBanner({ session }: { readonly session: Session }): VNode {
  const { member } = session.client;
  const { seats, status } = session.table.value.state;
  const seat = status === "playing" ? seats.findIndex((held) => held.member === member && held.bot) : -1;
  const reconnecting = session.link.value === "reconnecting";
  return (
    <div class="banner paper" role="status">
      {reconnecting && <p class="banner-late">{tableText.reconnecting}</p>}
      {!reconnecting && seat >= 0 && (
        <p>
          {tableText.seatGiven}
          <Button size="small" onClick={() => session.send({ type: "giveSeatToPerson", seat, member })}>
            {tableText.reclaim}
          </Button>
        </p>
      )}
    </div>
  );
}
