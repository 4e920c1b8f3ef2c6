import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import book from "~icons/lucide/book-open";
import robot from "~icons/lucide/bot";
import friends from "~icons/lucide/users";
import { Button, IconButton } from "../../kit/index.ts";
import { Emblem } from "../../stage/emblem.tsx";
import type { GameListing, NewTablePlan } from "../../stage/game-listing.ts";
import { OwnCards } from "./own-cards.tsx";
import "./game-tile.css";

interface GameTileProps {
  readonly listing: GameListing;
  open(plan: NewTablePlan): void;
  showRules(): void;
}

export function GameTile({ listing, open, showRules }: GameTileProps): VNode {
  const { id: game, bots, QuickStart } = listing;
  const title = listing.title();
  return (
    <section class="game-tile panel stack" aria-label={title}>
      <div class="game-tile-head">
        <Emblem listing={listing} />
        <div>
          <h2>{title}</h2>
          <p class="hint">{listing.players()}</p>
        </div>
      </div>
      <p class="game-tile-pitch">{listing.pitch()}</p>
      {QuickStart && <QuickStart open={open} />}
      {listing.usesPack && <OwnCards />}
      <Button kind="primary" icon={friends} onClick={() => open({ game })}>
        {t`Invite friends`}
      </Button>
      <div class="game-tile-more">
        <Button icon={robot} onClick={() => open({ game, bots })}>
          {t`Play against bots`}
        </Button>
        <IconButton kind="plain" icon={book} label={t`How to play ${{ game: title }}`} onClick={showRules} />
      </div>
    </section>
  );
}
