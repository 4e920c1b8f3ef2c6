import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { direction } from "../../i18n/language.ts";
import { codeHidden } from "../../session/preferences.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import type { NotificationTexts, TextsCache } from "./texts-format.ts";

const TEXTS: TextsCache = "matchtable-notification-texts";

/** The service worker has no catalogue, so the page hands it a table's sentences in the page's language. */
export async function leaveTexts(code: string, listings: readonly GameListing[]): Promise<void> {
  const texts: NotificationTexts = {
    lang: i18n.locale,
    dir: direction.peek(),
    titles: Object.fromEntries(listings.map((listing) => [listing.id, listing.title()])),
    bodies: codeHidden.peek()
      ? { turn: t`Your turn.`, finished: t`The match has finished.` }
      : { turn: t`It is your turn at table ${code}.`, finished: t`The match at table ${code} has finished.` },
  };
  await (await caches.open(TEXTS)).put(`texts/${code}`, new Response(JSON.stringify(texts)));
}
