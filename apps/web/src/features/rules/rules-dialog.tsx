import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { Dialog, LoadFailed, useLoaded, Waiting } from "../../kit/index.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import { loadGameUi } from "../../stage/game-listing.ts";

export function RulesDialog({ listing, onClose }: { readonly listing: GameListing; onClose(): void }): VNode {
  const { value: ui, error } = useLoaded(() => loadGameUi(listing), listing);
  return (
    <Dialog title={t`How to play ${{ game: listing.title() }}`} onClose={onClose} wide>
      <div class="prose">{ui ? <ui.Rules /> : error ? <LoadFailed /> : <Waiting />}</div>
    </Dialog>
  );
}
