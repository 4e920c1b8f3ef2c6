import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import cap from "~icons/lucide/graduation-cap";
import { Button, Dialog, LoadFailed, useLoaded, Waiting } from "../../kit/index.ts";
import { go, links } from "../../session/route.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import { loadGameUi } from "../../stage/game-listing.ts";

interface RulesDialogProps {
  readonly listing: GameListing;
  /** Leads to the game's guided round, if it has one. Leave it off where others would be kept waiting. */
  readonly offersLesson?: boolean;
  onClose(): void;
}

export function RulesDialog({ listing, offersLesson, onClose }: RulesDialogProps): VNode {
  const { value: ui, error } = useLoaded(() => loadGameUi(listing), listing);
  const footer = offersLesson && ui?.game.lesson && (
    <Button kind="primary" icon={cap} onClick={() => go(links.lesson(listing.id))}>
      {t`Learn in a guided round`}
    </Button>
  );
  return (
    <Dialog title={t`How to play ${{ game: listing.title() }}`} footer={footer} onClose={onClose} wide>
      <div class="prose">{ui ? <ui.Rules /> : error ? <LoadFailed /> : <Waiting />}</div>
    </Dialog>
  );
}
