import { t } from "@lingui/core/macro";
import { belongs } from "@matchtable/protocol";
import type { VNode } from "preact";
import { Button, Dialog } from "../../kit/index.ts";
import { go, links } from "../../session/route.ts";
import { forgetTable } from "../../session/saved-tables.ts";
import type { SeenTable, WithSession } from "../../session/session.ts";

/** What follows from leaving for good, in sentences. */
function consequences({ state, isHost }: SeenTable, member: string): readonly string[] {
  const { seats, status, settings } = state;
  const own = seats.find((seat) => seat.member === member);
  const rivals = seats.some((seat) => seat.member && seat !== own && !seat.resigned);
  const playing = status === "playing" && own && !own.resigned;
  const hosting = settings.keepHost
    ? t`The table is left with no host, unless you first make someone else the host.`
    : t`You stop being the host.`;
  return [
    own && t`You lose your seat, on every device.`,
    playing && (rivals ? t`A bot takes your cards.` : t`The match ends.`),
    isHost && hosting,
    !own && !isHost && t`You stop watching.`,
    settings.locked && t`The table is locked, so you cannot come back.`,
  ].flatMap((sentence) => sentence || []);
}

export function LeaveDialog({ session, onClose }: WithSession & { onClose(): void }): VNode {
  const table = session.table.value;
  const { member, token } = session.client;

  async function leave(): Promise<void> {
    const reply = await session.send({ type: "leave" });
    if (!reply.ok && !session.client.ending) return;
    forgetTable(token);
    go(links.home);
  }

  return (
    <Dialog title={t`Leave the table?`} onClose={onClose}>
      <div class="stack">
        {belongs(member, table.state) && (
          <>
            <p>{t`Closing the table here keeps your place. Carry on from another device, or come back from the home page.`}</p>
            <Button kind="primary" onClick={() => go(links.home)}>
              {t`Close it on this device`}
            </Button>
          </>
        )}
        <p>
          <strong>{t`If you leave for good:`}</strong> {consequences(table, member).join(" ")}
        </p>
        <Button kind="danger" disabled={session.link.value !== "open"} onClick={leave}>
          {t`Leave for good`}
        </Button>
      </div>
    </Dialog>
  );
}
