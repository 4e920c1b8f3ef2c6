import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import book from "~icons/lucide/book-open";
import { withCatalogues } from "../../i18n/index.ts";
import { Button, LoadFailed, useLoaded, Waiting } from "../../kit/index.ts";
import type { SeenTable, WithSession } from "../../session/session.ts";
import { Emblem } from "../../stage/emblem.tsx";
import type { GameListing } from "../../stage/game-listing.ts";
import type { GameUi } from "../../stage/game-ui.ts";
import { RulesDialog } from "../rules/rules-dialog.tsx";
import "./game-panel.css";

export interface LobbyProps extends WithSession {
  readonly table: SeenTable;
  /** The table's game, and all that the host may choose from. */
  readonly listing: GameListing;
  readonly listings: readonly GameListing[];
  /** Undefined while the game's code is loading. */
  readonly ui: GameUi | undefined;
}

export function GamePanel(props: LobbyProps): VNode {
  const { session, table, listing, listings, ui } = props;
  const [rules, showRules] = useState(false);
  const { state, options, isHost } = table;
  const change = (changed: object): void =>
    void session.send({ type: "setOptions", options: { ...changed } });
  return (
    <section class="lobby-game paper panel stack" aria-labelledby="lobby-game">
      <div class="lobby-heading">
        <h2 id="lobby-game">{isHost ? t`Game` : listing.title()}</h2>
        <Button class="lobby-rules" icon={book} onClick={() => showRules(true)}>
          {t`How to play`}
        </Button>
      </div>
      {isHost && (
        <fieldset class="game-choice" aria-labelledby="lobby-game">
          {listings.map((choice) => (
            <label key={choice.id}>
              <input
                type="radio"
                name="game"
                checked={choice === listing}
                onChange={() => session.send({ type: "setGame", game: choice.id })}
              />
              <Emblem listing={choice} />
              {choice.title()}
            </label>
          ))}
        </fieldset>
      )}
      <p>{listing.pitch()}</p>
      {ui?.game.usesPack && <Packs {...props} mayStudy={ui.game.usesPack.mayStudy(options)} />}
      {ui ? (
        <ui.Options options={options} seats={state.seats} change={isHost ? change : undefined} />
      ) : (
        <Waiting />
      )}
      {rules && <RulesDialog listing={listing} onClose={() => showRules(false)} />}
    </section>
  );
}

function Packs({ mayStudy, ...lobby }: LobbyProps & { readonly mayStudy: boolean }): VNode {
  const { value: packs, error } = useLoaded(() =>
    withCatalogues(import("../packs/pack-chooser.tsx"), "packs"),
  );
  if (!packs) return error ? <LoadFailed /> : <Waiting />;
  return <packs.PackChooser client={lobby.session.client} {...lobby.table} mayStudy={mayStudy} />;
}
