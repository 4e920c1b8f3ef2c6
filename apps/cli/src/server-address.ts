import { Api } from "@matchtable/client/api";
import { InvalidArgumentError } from "commander";

/** A commander parser for a server's address. */
export function serverAddress(text: string): string {
  const url = text.includes("://") ? text : `http://${text}`;
  if (/^(http|ws)s?:/.test(url) && URL.canParse(url)) return new Api(url).url;
  throw new InvalidArgumentError("Expected an address such as http://localhost:2567.");
}
