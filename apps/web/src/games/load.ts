import type { GameId } from "@matchtable/rules";
import type { GameUi } from "./game-ui.ts";

const loaders: Readonly<Record<GameId, () => Promise<{ readonly ui: GameUi }>>> = {
  "match-collect": () => import("./match-collect/index.ts"),
  memory: () => import("./memory/index.ts"),
  "match-mastery": () => import("./match-mastery/index.ts"),
};

export async function loadGameUi(id: GameId): Promise<GameUi> {
  return (await loaders[id]()).ui;
}
