import type { VNode } from "preact";
import { Button } from "../kit/index.ts";
import { table } from "../messages/table.ts";
import type { Session } from "./session.ts";
import "./banner.css";

/** Says why this person cannot play just now. */
export function Banner({ session }: { readonly session: Session }): VNode {
  const { member } = session.client;
  const { seats, status } = session.scene.value.state;
  const seat = status === "playing" ? seats.findIndex((held) => held.member === member && held.bot) : -1;
  const reconnecting = session.link.value === "reconnecting";
  return (
    <div class="banner paper" role="status">
      {reconnecting && <p class="banner-late">{table.reconnecting}</p>}
      {!reconnecting && seat >= 0 && (
        <p>
          {table.seatGiven}
          <Button size="small" onClick={() => session.send({ type: "giveSeatToPerson", seat, member })}>
            {table.reclaim}
          </Button>
        </p>
      )}
    </div>
  );
}
