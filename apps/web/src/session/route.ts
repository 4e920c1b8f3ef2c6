import { parseCode } from "@matchtable/protocol";
import type { Seat } from "@matchtable/rules";
import { signal } from "@preact/signals";
import { changeHistory } from "../kit/index.ts";

export interface TableRoute {
  readonly page: "table";
  /** Undefined when what the link holds cannot be a code. */
  readonly code: string | undefined;
  readonly watch: boolean;
  /** From a private link, or the token that this tab had before a reload. */
  readonly token?: string;
}

/** Whose view a replay shows. `open` shows every card. */
export type Viewpoint = Seat | "spectator" | "open";

export interface ReplayRoute {
  readonly page: "replay";
  /** Empty for a file. */
  readonly id: string;
  /** How many actions have been played. */
  readonly at: number;
  readonly viewpoint: Viewpoint;
}

export type Route = { readonly page: "home" } | TableRoute | ReplayRoute;

interface Visit {
  /** Grows with every navigation, so that each one gets a fresh page. */
  readonly id: number;
  readonly route: Route;
  /** The page before this one. */
  readonly from?: Route["page"];
}

/** What a tab remembers of its table. It outlives a reload and is in no address bar. */
interface TabState {
  readonly code: string;
  readonly token: string;
}

export const links = {
  home: "#/",
  table: (code: string): string => `#/t/${code}`,
  watch: (code: string): string => `#/watch/${code}`,
  seat: (code: string, token: string): string => `#/seat/${code}/${encodeURIComponent(token)}`,
  hidden: "#/table",
  pack: (text: string): string => `#/pack/${text}`,
  replay: (id: string, actions: number, viewpoint: Viewpoint): string =>
    `#/replay/${encodeURIComponent(id)}?at=${actions}${viewpoint === "spectator" ? "" : `&seat=${viewpoint}`}`,
  replayFile: "#/replay",
};

export const visit = signal<Visit>({ id: 0, route: readRoute() });

addEventListener("hashchange", revisit);

export function revisit(): void {
  const { id, route } = visit.peek();
  visit.value = { id: id + 1, route: readRoute(), from: route.page };
}

export function go(link: string): void {
  changeHistory(() => {
    location.hash = link;
  });
}

/** Rewrites the address of the page that is showing, without leaving it. */
export function showAddress(link: string, tabState?: TabState): void {
  changeHistory(() => history.replaceState(tabState, "", link));
}

function readRoute(): Route {
  const [path = "", query] = location.hash.split("?");
  const [, page, typed = "", token] = path.split("/").map(decode);
  if (page === "replay") return replayRoute(typed, new URLSearchParams(query));
  const tabState: TabState | null = history.state;
  const code = parseCode(typed);
  if (page === "table" && tabState?.code) return { page: "table", watch: false, ...tabState };
  if (page === "seat") return { page: "table", code, watch: false, token };
  if (page === "t" || page === "watch")
    return {
      page: "table",
      code,
      watch: page === "watch",
      token: tabState?.code === code ? tabState?.token : undefined,
    };
  return { page: "home" };
}

function replayRoute(id: string, query: URLSearchParams): ReplayRoute {
  const count = (name: string): number | undefined =>
    /^\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined;
  const unseated = query.get("seat") === "open" || !id ? "open" : "spectator";
  return { page: "replay", id, at: count("at") ?? 0, viewpoint: count("seat") ?? unseated };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
