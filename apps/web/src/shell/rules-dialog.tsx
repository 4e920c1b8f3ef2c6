import type { GameId } from "@matchtable/rules";
import type { VNode } from "preact";
import { loadGameUi } from "../games/load.ts";
import { Dialog } from "../kit/index.ts";
import { games } from "../messages/games.ts";
import { shell } from "../messages/shell.ts";
import { LoadFailed } from "./boundary.tsx";
import { Waiting } from "./notice.tsx";
import { useLoaded } from "./use-loaded.ts";

export function RulesDialog({ game, onClose }: { readonly game: GameId; onClose(): void }): VNode {
  const { value: ui, error } = useLoaded(() => loadGameUi(game), game);
  return (
    <Dialog title={shell.howToPlay(games[game].title)} onClose={onClose} wide>
      <div class="prose">{ui ? <ui.Rules /> : error ? <LoadFailed /> : <Waiting />}</div>
    </Dialog>
  );
}
