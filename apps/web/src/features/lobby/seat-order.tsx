import { t } from "@lingui/core/macro";
import type { Seat } from "@matchtable/rules";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import down from "~icons/lucide/arrow-down";
import up from "~icons/lucide/arrow-up";
import shuffle from "~icons/lucide/shuffle";
import { commaList } from "../../i18n/index.ts";
import { announce, Button, Dialog, IconButton } from "../../kit/index.ts";
import type { WithSession } from "../../session/session.ts";
import { occupantKey, SeatBadge } from "../people/roster.tsx";

export function SeatOrderDialog({ session, onClose }: WithSession & { onClose(): void }): VNode {
  const { seats } = session.table.value.state;
  /** While a change is on its way, another would name seats by their old numbers. */
  const sending = useRef(false);
  const pressed = useRef<HTMLElement>(undefined);

  // A row that changes places drops the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) pressed.current?.focus();
  }, [seats]);

  async function reorder(button: HTMLElement, move?: { seat: Seat; to: Seat }): Promise<void> {
    if (sending.current || (move && !seats[move.to])) return;
    sending.current = true;
    pressed.current = button;
    const reply = await session.send(move ? { type: "moveSeat", ...move } : { type: "shuffleSeats" });
    sending.current = false;
    const names = commaList(session.client.state.seats.map(({ name }) => name));
    if (reply.ok) announce(t`The order is now ${names}.`);
  }

  const footer = (
    <>
      <Button icon={shuffle} onClick={(event) => reorder(event.currentTarget)}>
        {t({ message: "Shuffle", context: "the seats" })}
      </Button>
      <Button kind="primary" onClick={onClose}>
        {t`Done`}
      </Button>
    </>
  );
  return (
    <Dialog title={t`Seat order`} footer={footer} onClose={onClose}>
      <ol class="roster">
        {seats.map((info, seat) => (
          <li key={occupantKey(info)}>
            <SeatBadge session={session} seat={seat} info={info} />
            {[
              { icon: up, to: seat - 1, label: t`Move ${{ name: info.name }} up` },
              { icon: down, to: seat + 1, label: t`Move ${{ name: info.name }} down` },
            ].map(({ icon, to, label }) => (
              <IconButton
                key={icon}
                icon={icon}
                label={label}
                aria-disabled={!seats[to]}
                onClick={(event) => reorder(event.currentTarget, { seat, to })}
              />
            ))}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
