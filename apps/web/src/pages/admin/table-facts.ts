import { msg, t } from "@lingui/core/macro";
import type { ListedTable } from "@matchtable/protocol/admin";
import { GAMES } from "../../games/registry.ts";

export const STATUSES = {
  lobby: msg`In the lobby`,
  gathering: msg`Gathering`,
  playing: msg`In play`,
  between: msg`Between rounds`,
  finished: msg`Finished`,
  suspended: msg`Damaged`,
};

export function statusText({ status, closed }: Pick<ListedTable, "status" | "closed">): string {
  return closed ? t({ message: "Closed", context: "table" }) : t(STATUSES[status]);
}

export function gameText({ kind, game }: Pick<ListedTable, "kind" | "game">): string {
  if (!game) return t`Unknown game`;
  return kind === "party" ? t`${{ game: GAMES[game].title() }} party` : GAMES[game].title();
}
