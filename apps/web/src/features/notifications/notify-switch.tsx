import { t } from "@lingui/core/macro";
import { ApiError } from "@matchtable/client/api";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { refusalText } from "../../i18n/index.ts";
import { Switch, toast } from "../../kit/index.ts";
import type { WithSession } from "../../session/session.ts";
import { whyNoNotifications } from "./obstacle.ts";
import { notifiedSeats, subscribe, unsubscribe } from "./subscription.ts";

/** A player's choice to be notified by this table, in this browser. */
export function NotifySwitch({ session }: WithSession): VNode | null {
  const { client } = session;
  const { state, seat } = session.table.value;
  const [changingTo, setChangingTo] = useState<boolean>();
  // A party's tables last for one round.
  if (seat === undefined || state.party) return null;
  const obstacle = whyNoNotifications();

  async function change(on: boolean): Promise<void> {
    setChangingTo(on);
    try {
      if (!on) await unsubscribe(client);
      else if ((await Notification.requestPermission()) === "granted") await subscribe(client);
    } catch (error) {
      const text = t`This browser could not reach its push service. Check its settings, or try another browser.`;
      toast(error instanceof ApiError ? refusalText(error) : text, "problem");
    }
    setChangingTo(undefined);
  }

  return (
    <Switch
      label={t`Notify me of my turn`}
      hint={obstacle ?? t`On this device, when this table is not on screen. A notification shows no card.`}
      checked={changingTo ?? (!obstacle && notifiedSeats.value.includes(client.token))}
      onChange={obstacle ? undefined : change}
    />
  );
}
