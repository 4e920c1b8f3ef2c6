import { msg, t } from "@lingui/core/macro";
import { BOT_LEVELS } from "@matchtable/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../i18n/index.ts";
import { Button, Dialog, LoadFailed, Segmented, Select, useLoaded, Waiting } from "../../kit/index.ts";
import { botsFor, chooseBots } from "../../session/bot-choices.ts";
import { type GameListing, loadGameUi } from "../../stage/game-listing.ts";

// lingui-set context="bot"
const LEVEL_NAMES = { easy: msg`Easy`, normal: msg`Normal`, hard: msg`Hard` };
// lingui-reset

interface BotsDialogProps {
  /** With more than one, the dialog asks which. */
  readonly listings: readonly GameListing[];
  play(listing: GameListing): void;
  onClose(): void;
}

/** Each change is remembered at once, whether or not a match follows. */
export function BotsDialog({ listings, play, onClose }: BotsDialogProps): VNode {
  const [index, setIndex] = useState(0);
  const listing = listings[index] as GameListing;
  const { value: ui, error } = useLoaded(() => loadGameUi(listing), listing);
  const { level, count } = botsFor(listing);
  const counts = Array.from({ length: (ui?.game.seats.max ?? 1) - 1 }, (_, less) => less + 1);
  const footer = <Button kind="primary" onClick={() => play(listing)}>{t`Play against bots`}</Button>;
  return (
    <Dialog title={t`Choose your bots`} footer={footer} onClose={onClose}>
      <div class="stack">
        {listings.length > 1 && (
          <Select
            label={t`Game`}
            value={index}
            choices={listings.map((each, value) => ({ value, label: each.title() }))}
            onChange={setIndex}
          />
        )}
        <Segmented
          label={t({ message: "Level", context: "bot" })}
          value={level}
          choices={BOT_LEVELS.map((value) => ({ value, label: t(LEVEL_NAMES[value]) }))}
          onChange={(chosen) => chooseBots(listing.id, { level: chosen, count })}
        />
        {ui ? (
          <Select
            label={t`Number of bots`}
            value={count}
            choices={counts.map((value) => ({ value, label: formatNumber(value) }))}
            onChange={(chosen) => chooseBots(listing.id, { level, count: chosen })}
          />
        ) : error ? (
          <LoadFailed />
        ) : (
          <Waiting />
        )}
      </div>
    </Dialog>
  );
}
