import { parseCode } from "@matchtable/protocol";
import { signal } from "@preact/signals";

export interface TableRoute {
  readonly page: "table";
  /** Undefined when what the link holds cannot be a code. */
  readonly code: string | undefined;
  readonly watch: boolean;
  /** From a private link, or the place that this tab had before a reload. */
  readonly token?: string;
}

export type Route = { readonly page: "home" } | TableRoute;

/** What a tab remembers of its table. It outlives a reload and is in no address bar. */
interface Memo {
  readonly code: string;
  readonly token: string;
}

export const links = {
  home: "#/",
  table: (code: string): string => `#/t/${code}`,
  watch: (code: string): string => `#/watch/${code}`,
  seat: (code: string, token: string): string => `#/seat/${code}/${encodeURIComponent(token)}`,
  hidden: "#/table",
  replay: (id: string, actions: number, seat?: number): string =>
    `#/replay/${encodeURIComponent(id)}?at=${actions}${seat === undefined ? "" : `&seat=${seat}`}`,
};

/** `id` grows with every navigation, so that each one gets a fresh page. */
export const visit = signal({ id: 0, route: readRoute() });

addEventListener("hashchange", revisit);

export function revisit(): void {
  visit.value = { id: visit.peek().id + 1, route: readRoute() };
}

export function go(link: string): void {
  location.hash = link;
}

/** Rewrites the address of the page that is showing, without leaving it. */
export function showAddress(link: string, memo?: Memo): void {
  history.replaceState(memo, "", link);
}

function readRoute(): Route {
  const [, page, typed = "", token] = location.hash.split("?")[0]?.split("/").map(decode) ?? [];
  const memo: Memo | null = history.state;
  const code = parseCode(typed);
  if (page === "table" && memo) return { page: "table", watch: false, ...memo };
  if (page === "seat") return { page: "table", code, watch: false, token };
  if (page === "t" || page === "watch")
    return {
      page: "table",
      code,
      watch: page === "watch",
      token: memo?.code === code ? memo?.token : undefined,
    };
  return { page: "home" };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
