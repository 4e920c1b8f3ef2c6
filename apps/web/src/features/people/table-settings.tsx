import { msg, plural, t } from "@lingui/core/macro";
import { CHAT_MODES, CLASS_SETTINGS, DEFAULT_TABLE_SETTINGS, type TableSettings } from "@matchtable/protocol";
import type { VNode } from "preact";
import { formatDuration } from "../../i18n/durations.ts";
import { Button, Segmented, Select, Switch, toast } from "../../kit/index.ts";
import type { WithSession } from "../../session/session.ts";
import "./table-settings.css";

const CLOCKS = [0, 30, 60, 120, 300];
const SLOW_CLOCKS = [0, 1, 4, 12, 24, 48, 72, 168, 336].map((hours) => hours * 3600);
const CLASS_KEYS = Object.keys(CLASS_SETTINGS) as (keyof typeof CLASS_SETTINGS)[];

// lingui-set context="chat"
const CHAT_NAMES = { on: msg`On`, reactions: msg`Reactions only`, off: msg`Off` };
// lingui-reset

interface SettingsProps {
  /** A party has no `keepHost`, since its organiser always stays, and is never `slow`. */
  readonly settings: Omit<TableSettings, "keepHost" | "slow"> &
    Partial<Pick<TableSettings, "keepHost" | "slow">>;
  /** Absent for everyone but whoever is in charge. */
  change?(settings: Partial<TableSettings>): unknown;
}

/** Gives each setting's `onChange`. */
function changerFor(change: SettingsProps["change"]) {
  return <Key extends keyof TableSettings>(key: Key): ((value: TableSettings[Key]) => void) | undefined =>
    change && ((value) => change({ [key]: value }));
}

export function clockLabel(seconds: number): string {
  if (seconds === 0) return t({ message: "Off", context: "turn clock" });
  if (seconds >= 3600) return formatDuration(seconds);
  return seconds % 60 === 0 ? t`${{ minutes: seconds / 60 }} min` : t`${seconds} s`;
}

export function TableSettingsForm({ session }: WithSession): VNode {
  const { state, isHost } = session.table.value;
  const { settings } = state;
  const change: SettingsProps["change"] = isHost
    ? (settings) => session.send({ type: "setSettings", settings })
    : undefined;
  return (
    <>
      {!isHost && <p class="hint">{t`Only the host can change these.`}</p>}
      <PlaySettings settings={settings} change={change} />
      <Switch
        label={t`Lock the table`}
        hint={t`Nobody new gets in, even with the code.`}
        checked={settings.locked}
        onChange={changerFor(change)("locked")}
      />
      {isHost && state.removed > 0 && <Removed session={session} />}
      {isHost && <ClassSettings settings={settings} change={change} />}
    </>
  );
}

export function PlaySettings({ settings, change }: SettingsProps): VNode {
  // Another client may have set a time that is not on offer here.
  const clocks = [...new Set([...(settings.slow ? SLOW_CLOCKS : CLOCKS), settings.turnSeconds])].sort(
    (a, b) => a - b,
  );
  const changer = changerFor(change);
  const Clocks = settings.slow ? Select<number> : Segmented<number>;
  return (
    <>
      <Clocks
        label={t`Turn clock`}
        hint={t`When the time runs out, a safe move is played for that player.`}
        value={settings.turnSeconds}
        choices={clocks.map((value) => ({ value, label: clockLabel(value) }))}
        onChange={changer("turnSeconds")}
      />
      {!settings.slow && (
        <Switch
          label={t`Bots stand in`}
          hint={t`If someone loses their connection, a bot plays for them until they are back.`}
          checked={settings.standIns}
          onChange={changer("standIns")}
        />
      )}
      <Switch
        label={t`Allow spectators`}
        hint={t`They never see a hidden card while it matters.`}
        checked={settings.allowSpectators}
        onChange={changer("allowSpectators")}
      />
    </>
  );
}

function Removed({ session }: WithSession): VNode {
  const { removed, settings } = session.table.value.state;
  async function allow(): Promise<void> {
    if (!(await session.send({ type: "allowRemoved" })).ok) return;
    toast(settings.locked ? t`They can join again once you unlock the table.` : t`They can join again.`);
  }
  return (
    <Button onClick={allow}>
      {plural(removed, { one: "Let # removed person back in", other: "Let # removed people back in" })}
    </Button>
  );
}

export function ClassSettings({ settings, change }: SettingsProps): VNode {
  const changer = changerFor(change);
  const keys = CLASS_KEYS.filter((key) => key in settings);
  // Chat that is off altogether suits a class too.
  const quiet = { ...settings, chat: settings.chat === "off" ? CLASS_SETTINGS.chat : settings.chat };

  function setAll(on: boolean): void {
    const values = on ? CLASS_SETTINGS : DEFAULT_TABLE_SETTINGS;
    change?.(Object.fromEntries(keys.map((key) => [key, values[key]])));
  }

  return (
    <div class="class-settings stack">
      <Switch
        label={t`For a class`}
        hint={
          settings.keepHost === undefined
            ? t`Sets the two below, so that nobody can type to others.`
            : t`Sets the three below, so that nobody can type to others or become the host.`
        }
        checked={keys.every((key) => quiet[key] === CLASS_SETTINGS[key])}
        onChange={setAll}
      />
      <Segmented
        label={t`Chat`}
        value={settings.chat}
        choices={CHAT_MODES.map((value) => ({ value, label: t(CHAT_NAMES[value]) }))}
        onChange={changer("chat")}
      />
      <Switch
        label={t`Nicknames only`}
        hint={t`People choose a name such as Brave Panda. Those who are here already keep theirs until you rename them.`}
        checked={settings.nicknames}
        onChange={changer("nicknames")}
      />
      {settings.keepHost !== undefined && (
        <Switch
          label={t`Keep me as host`}
          hint={t`However long you are away, nobody takes over.`}
          checked={settings.keepHost}
          onChange={changer("keepHost")}
        />
      )}
    </div>
  );
}
