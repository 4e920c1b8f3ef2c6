import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import book from "~icons/lucide/book-open";
import robot from "~icons/lucide/bot";
import sliders from "~icons/lucide/sliders-horizontal";
import rising from "~icons/lucide/trending-up";
import friends from "~icons/lucide/users";
import { botsPhrase, tryLevelLabel } from "../../features/bots/bot-words.ts";
import { Button, IconButton } from "../../kit/index.ts";
import { botChoices, botsFor, earnedLevel } from "../../session/bot-choices.ts";
import { Emblem } from "../../stage/emblem.tsx";
import type { GameListing, NewTablePlan } from "../../stage/game-listing.ts";
import { OwnCards } from "./own-cards.tsx";
import "./game-tile.css";

interface GameTileProps {
  readonly listing: GameListing;
  open(plan: NewTablePlan): void;
  showRules(): void;
  showBots(): void;
}

export function againstBots(listing: GameListing): NewTablePlan {
  const { count, level } = botsFor(listing);
  return { game: listing.id, bots: count, level };
}

export function GameTile({ listing, open, showRules, showBots }: GameTileProps): VNode {
  const { id: game, QuickStart } = listing;
  // Someone who has just arrived is shown none of this.
  const bots = botChoices.value[game];
  const earned = earnedLevel(game);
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
      {earned && (
        <Button icon={rising} onClick={() => open({ ...againstBots(listing), level: earned })}>
          {tryLevelLabel(earned)}
        </Button>
      )}
      <Button kind="primary" icon={friends} onClick={() => open({ game })}>
        {t`Invite friends`}
      </Button>
      <div class="game-tile-more">
        <Button icon={robot} onClick={() => open(againstBots(listing))}>
          <span>
            {t`Play against bots`}
            {bots && <small aria-hidden="true">{botsPhrase(bots)}</small>}
          </span>
        </Button>
        {bots && (
          <IconButton
            kind="plain"
            icon={sliders}
            label={t`Choose your bots. Now: ${{ bots: botsPhrase(bots) }}`}
            onClick={showBots}
          />
        )}
        <IconButton kind="plain" icon={book} label={t`How to play ${{ game: title }}`} onClick={showRules} />
      </div>
    </section>
  );
}
