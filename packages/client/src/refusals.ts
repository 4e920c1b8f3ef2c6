import { catalogue } from "@matchtable/rules";

/** What the client answers by itself, with no word from the server. */
export const refusal = catalogue({
  unreachable: "No Matchtable server answered at {url}.",
  "unreachable.socket": "No socket could be opened to {url}.",
  "bad-intent.not-plain-data": "An intent must be plain data.",
  "message-too-large": "That is larger than the server accepts.",
  closed: "The connection to the table was closed.",
  removed: "You are no longer at this table.",
  "too-many-tabs": "This seat is open in too many other places.",
});
