import { plural, t } from "@lingui/core/macro";
import { plainSeat } from "@matchtable/protocol";
import { MAX_ROUNDS, type PartyFormat, type PartySettings } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { GamePanel } from "../../features/lobby/game-panel.tsx";
import type { PackHolder } from "../../features/packs/pack-holder.ts";
import { ClassSettings, PlaySettings } from "../../features/people/table-settings.tsx";
import { LISTINGS } from "../../games/registry.ts";
import { formatClock, formatNumber } from "../../i18n/index.ts";
import { type Choice, Segmented, Select, Switch } from "../../kit/index.ts";
import { api } from "../../session/server.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import type { GameUi } from "../../stage/game-ui.ts";
import { Panel } from "./panel.tsx";
import type { WithParty, WithPlace } from "./party-session.ts";

const LIMIT_MINUTES = [0, 3, 5, 10, 15, 20, 30, 45, 60];

interface WithUi {
  /** Undefined while the game's code is loading. */
  readonly ui: GameUi | undefined;
}

export function NextGame({
  party,
  place,
  listing,
  ui,
}: WithPlace & WithUi & { readonly listing: GameListing }): VNode {
  const { code, options, pack, tableSize } = party.info.value;
  const packHolder: PackHolder = {
    chooseBuiltIn: (pack) => party.client.send({ type: "setPack", pack }),
    upload: (pack) => api.uploadPartyPack(code, party.token, pack),
    study: () => api.studyPartyPack(code, party.token),
  };
  const seats = Array.from({ length: tableSize }, () => plainSeat({ name: "" }));
  return (
    <GamePanel
      listing={listing}
      listings={LISTINGS}
      ui={ui}
      terms={{ options, seats, party: true }}
      pack={pack}
      packHolder={packHolder}
      send={place.organiser ? party.send : undefined}
    />
  );
}

function numbers(least: number, most: number): Choice<number>[] {
  return Array.from({ length: most - least + 1 }, (_, step) => ({
    value: least + step,
    label: formatNumber(least + step),
  }));
}

function limitLabel(seconds: number): string {
  if (seconds === 0) return t`No limit`;
  return seconds % 60
    ? formatClock(seconds)
    : plural({ minutes: seconds / 60 }, { one: "# minute", other: "# minutes" });
}

export function FormatPanel({ party, ui }: WithParty & WithUi): VNode {
  const { round, rounds, tableSize, sameDeals, seating, roundSeconds } = party.info.value;
  const { min = tableSize, max = tableSize } = ui?.game.seats ?? {};
  // A program may have set a limit that is not on offer here.
  const limits = [...new Set([roundSeconds, ...LIMIT_MINUTES.map((minutes) => minutes * 60)])].sort(
    (a, b) => a - b,
  );
  const change = (format: Partial<PartyFormat>): unknown => party.send({ type: "setFormat", format });
  return (
    <Panel title={t`Rounds and tables`}>
      <div class="party-format">
        <Select<number>
          label={t`Rounds`}
          value={rounds}
          choices={numbers(round + 1, MAX_ROUNDS)}
          onChange={(rounds) => change({ rounds })}
        />
        <Select<number>
          label={t`Table size`}
          value={tableSize}
          choices={numbers(Math.max(2, min), max)}
          onChange={(tableSize) => change({ tableSize })}
        />
        <Select<number>
          label={t`Time for a round`}
          value={roundSeconds}
          choices={limits.map((value) => ({ value, label: limitLabel(value) }))}
          onChange={(roundSeconds) => change({ roundSeconds })}
        />
      </div>
      <Segmented<PartyFormat["seating"]>
        label={t`Seating`}
        value={seating}
        choices={[
          { value: "mixed", label: t`New table-mates` },
          { value: "standing", label: t`By standing` },
        ]}
        onChange={(seating) => change({ seating })}
      />
      <Switch
        label={t`Same deals`}
        hint={t`Every table plays the same cards, so skill decides and not the shuffle. No table can be watched until the round ends.`}
        checked={sameDeals}
        onChange={(sameDeals) => change({ sameDeals })}
      />
    </Panel>
  );
}

export function SettingsPanel({ party }: WithParty): VNode {
  const { settings } = party.info.value;
  const change = (settings: Partial<PartySettings>): unknown => party.send({ type: "setSettings", settings });
  return (
    <Panel title={t`Settings for every table`}>
      <PlaySettings settings={settings} change={change} />
      <Switch
        label={t`Lock the party`}
        hint={t`Nobody new gets in, even with the code.`}
        checked={settings.locked}
        onChange={(locked) => change({ locked })}
      />
      <ClassSettings settings={settings} change={change} />
    </Panel>
  );
}
