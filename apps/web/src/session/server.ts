import { t } from "@lingui/core/macro";
import { Api, ApiError } from "@matchtable/client/api";
import type { ServerInfo } from "@matchtable/protocol";
import { signal } from "@preact/signals";
import { refusalText } from "../i18n/index.ts";

export const api = new Api(new URL(".", location.href).href);

/** Undefined until the server has answered. Nothing waits for it. */
export const serverInfo = signal<ServerInfo | undefined>(undefined);

let asking: Promise<void> | undefined;

export function refreshServerInfo(): Promise<void> {
  asking ??= api
    .info()
    .then((info) => {
      serverInfo.value = info;
    })
    // The next page asks again, and whatever the person tries meanwhile reports its own failure.
    .catch(() => {})
    .finally(() => {
      asking = undefined;
    });
  return asking;
}

export function fetchServerInfo(): void {
  if (!serverInfo.peek()) void refreshServerInfo();
}

/** An address to give to someone else. */
export function publicLink(link: string): string {
  return (serverInfo.value?.publicUrl ?? api.url) + link;
}

export function whyFailed(error: unknown): string {
  return error instanceof ApiError ? refusalText(error) : t`This part of the page could not be loaded.`;
}
