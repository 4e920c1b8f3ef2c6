import { t } from "@lingui/core/macro";
import { serverInfo } from "../../session/server.ts";

/** Why this page cannot notify, and what to do about it. Undefined if it can. */
export function whyNoNotifications(): string | undefined {
  if (serverInfo.value?.push === false)
    return t`This server sends no notifications. The home page shows where it is your turn.`;
  if (!isSecureContext)
    return t`Browsers allow notifications only over HTTPS. Ask whoever runs this server to set it up. The home page shows where it is your turn.`;
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // Only Safari on an iPhone or iPad has this, and it is true on the Home Screen.
    return "standalone" in navigator && !navigator.standalone
      ? t`On an iPhone or iPad, first choose Share, then Add to Home Screen. Copy your link from “Move to another device” in this table's menu, and paste it there in place of a code.`
      : t`This browser cannot show notifications. Try another one, outside private browsing.`;
  }
  if (Notification.permission === "denied")
    return t`Notifications are blocked for this site. Allow them in the browser's settings, then reload the page.`;
  return undefined;
}
