import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { type Refusal, refusalKey } from "@matchtable/rules";

/** The one way to show a refusal. One that is in no catalogue, such as a newer server's, keeps its English. */
export function refusalText(error: Refusal["error"]): string {
  // The client's own sentence gives an address, which is for programmers.
  if (error.code === "unreachable") return t`The server did not answer. Check your connection and try again.`;
  const id = `refusal.${refusalKey(error)}`;
  if (!(id in i18n.messages)) return error.message;
  return i18n._(id, { ...error.params, inner: error.inner && refusalText(error.inner) });
}
