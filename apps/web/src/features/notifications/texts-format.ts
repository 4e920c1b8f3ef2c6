import type { PushMessage } from "@matchtable/protocol";

/** The cache in which the page leaves each table's `NotificationTexts` for the service worker, at `texts/CODE`. */
export type TextsCache = "matchtable-notification-texts";

export interface NotificationTexts {
  readonly lang: string;
  readonly dir: "ltr" | "rtl";
  /** By game, since a table may change its game while someone is away. */
  readonly titles: Readonly<Record<string, string>>;
  readonly bodies: Readonly<Record<PushMessage["type"], string>>;
}
