import { GAME_IDS } from "@matchtable/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import book from "~icons/lucide/book-open";
import type { GameUi } from "../games/game-ui.ts";
import { Button } from "../kit/index.ts";
import { games } from "../messages/games.ts";
import { lobby } from "../messages/lobby.ts";
import { LoadFailed } from "../shell/boundary.tsx";
import { Emblem } from "../shell/emblem.tsx";
import { Waiting } from "../shell/notice.tsx";
import { RulesDialog } from "../shell/rules-dialog.tsx";
import { useLoaded } from "../shell/use-loaded.ts";
import type { Scene, Session } from "../table/session.ts";
import "./game-panel.css";

export interface LobbyProps {
  readonly session: Session;
  readonly scene: Scene;
  /** Undefined while the game's code is loading. */
  readonly ui: GameUi | undefined;
}

export function GamePanel({ session, scene, ui }: LobbyProps): VNode {
  const [rules, showRules] = useState(false);
  const { state, options, isHost } = scene;
  const change = (changed: object): void =>
    void session.send({ type: "setOptions", options: { ...changed } });
  return (
    <section class="lobby-game paper panel stack" aria-labelledby="lobby-game">
      <div class="lobby-heading">
        <h2 id="lobby-game">{isHost ? lobby.game : games[state.game].title}</h2>
        <Button size="small" icon={book} onClick={() => showRules(true)}>
          {lobby.howToPlay}
        </Button>
      </div>
      {isHost && (
        <fieldset class="game-choice" aria-labelledby="lobby-game">
          {GAME_IDS.map((game) => (
            <label key={game}>
              <input
                type="radio"
                name="game"
                checked={game === state.game}
                onChange={() => session.send({ type: "setGame", game })}
              />
              <Emblem game={game} />
              {games[game].title}
            </label>
          ))}
        </fieldset>
      )}
      <p>{games[state.game].pitch}</p>
      {ui?.game.usesPack && (
        <Packs session={session} scene={scene} mayStudy={ui.game.usesPack.mayStudy(options)} />
      )}
      {ui ? (
        <ui.Options options={options} seats={state.seats} change={isHost ? change : undefined} />
      ) : (
        <Waiting />
      )}
      {rules && <RulesDialog game={state.game} onClose={() => showRules(false)} />}
    </section>
  );
}

function Packs({ session, scene, mayStudy }: Omit<LobbyProps, "ui"> & { readonly mayStudy: boolean }): VNode {
  const { value: packs, error } = useLoaded(() => import("../packs/index.ts"));
  if (!packs) return error ? <LoadFailed /> : <Waiting />;
  return (
    <packs.PackChooser
      client={session.client}
      state={scene.state}
      isHost={scene.isHost}
      mayStudy={mayStudy}
    />
  );
}
