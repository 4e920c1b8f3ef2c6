import { t } from "@lingui/core/macro";
import type { TableSnapshot } from "@matchtable/protocol";
import type { GameId, GameTypes } from "@matchtable/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import book from "~icons/lucide/book-open";
import { withCatalogues } from "../../i18n/index.ts";
import { Button, LoadFailed, useLoaded, Waiting } from "../../kit/index.ts";
import { Emblem } from "../../stage/emblem.tsx";
import type { GameListing } from "../../stage/game-listing.ts";
import type { GameUi, OptionsProps } from "../../stage/game-ui.ts";
import type { PackHolder } from "../packs/pack-holder.ts";
import { RulesDialog } from "../rules/rules-dialog.tsx";
import "./game-panel.css";

interface GamePanelProps {
  /** The chosen game, and all that may be chosen. */
  readonly listing: GameListing;
  readonly listings: readonly GameListing[];
  /** Undefined while the game's code is loading. */
  readonly ui: GameUi | undefined;
  readonly terms: Omit<OptionsProps<GameTypes>, "change">;
  readonly pack: TableSnapshot["pack"];
  readonly packHolder: PackHolder;
  /** Absent for everyone but whoever is in charge. */
  send?(
    intent: { type: "setGame"; game: GameId } | { type: "setOptions"; options: Record<string, unknown> },
  ): unknown;
}

/** The game of a table or a party, with its pack and options. */
export function GamePanel(props: GamePanelProps): VNode {
  const { listing, listings, ui, terms, send } = props;
  const [rules, showRules] = useState(false);
  const change =
    send && ((changed: object): unknown => send({ type: "setOptions", options: { ...changed } }));
  return (
    <section class="lobby-game paper panel stack" aria-labelledby="lobby-game">
      <div class="lobby-heading">
        <h2 id="lobby-game">{send ? t`Game` : listing.title()}</h2>
        <Button class="lobby-rules" icon={book} onClick={() => showRules(true)}>
          {t`How to play`}
        </Button>
      </div>
      {send && (
        <fieldset class="game-choice" aria-labelledby="lobby-game">
          {listings.map((choice) => (
            <label key={choice.id}>
              <input
                type="radio"
                name="game"
                checked={choice === listing}
                onChange={() => send({ type: "setGame", game: choice.id })}
              />
              <Emblem listing={choice} />
              {choice.title()}
            </label>
          ))}
        </fieldset>
      )}
      <p>{listing.pitch()}</p>
      {ui?.game.usesPack && <Packs {...props} mayStudy={ui.game.usesPack.mayStudy(terms.options)} />}
      {ui ? <ui.Options {...terms} change={change} /> : <Waiting />}
      {rules && <RulesDialog listing={listing} onClose={() => showRules(false)} />}
    </section>
  );
}

function Packs({ mayStudy, pack, packHolder, send }: GamePanelProps & { readonly mayStudy: boolean }): VNode {
  const { value: packs, error } = useLoaded(() =>
    withCatalogues(import("../packs/pack-chooser.tsx"), "packs"),
  );
  if (!packs) return error ? <LoadFailed /> : <Waiting />;
  return (
    <packs.PackChooser holder={packHolder} pack={pack} isHost={send !== undefined} mayStudy={mayStudy} />
  );
}
