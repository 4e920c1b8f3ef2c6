import { msg, plural, t } from "@lingui/core/macro";
import { CHAT_MODES, CLASS_SETTINGS, DEFAULT_TABLE_SETTINGS, type TableSettings } from "@matchtable/protocol";
import type { VNode } from "preact";
import { Button, Segmented, Switch, toast } from "../../kit/index.ts";
import type { Session, WithSession } from "../../session/session.ts";
import "./table-settings.css";

const CLOCKS = [0, 30, 60, 120, 300];
const CLASS_KEYS = Object.keys(CLASS_SETTINGS) as (keyof typeof CLASS_SETTINGS)[];

// lingui-set context="chat"
const CHAT_NAMES = { on: msg`On`, reactions: msg`Reactions only`, off: msg`Off` };
// lingui-reset

/** Gives each setting's `onChange`, which only the host has. */
function changerFor(session: Session) {
  return <Key extends keyof TableSettings>(key: Key): ((value: TableSettings[Key]) => void) | undefined =>
    session.table.value.isHost
      ? (value) => session.send({ type: "setSettings", settings: { [key]: value } })
      : undefined;
}

function clockLabel(seconds: number): string {
  if (seconds === 0) return t({ message: "Off", context: "turn clock" });
  return seconds % 60 === 0 ? t`${{ minutes: seconds / 60 }} min` : t`${seconds} s`;
}

export function TableSettingsForm({ session }: WithSession): VNode {
  const { state, isHost } = session.table.value;
  const { settings } = state;
  // Another client may have set a time that is not on offer here.
  const clocks = [...new Set([...CLOCKS, settings.turnSeconds])].sort((a, b) => a - b);
  const changer = changerFor(session);

  return (
    <>
      {!isHost && <p class="hint">{t`Only the host can change these.`}</p>}
      <Segmented
        label={t`Turn clock`}
        hint={t`When the time runs out, a safe move is played for that player.`}
        value={settings.turnSeconds}
        choices={clocks.map((value) => ({ value, label: clockLabel(value) }))}
        onChange={changer("turnSeconds")}
      />
      <Switch
        label={t`Bots stand in`}
        hint={t`If someone loses their connection, a bot plays for them until they are back.`}
        checked={settings.standIns}
        onChange={changer("standIns")}
      />
      <Switch
        label={t`Allow spectators`}
        hint={t`They never see a hidden card while it matters.`}
        checked={settings.allowSpectators}
        onChange={changer("allowSpectators")}
      />
      <Switch
        label={t`Lock the table`}
        hint={t`Nobody new gets in, even with the code.`}
        checked={settings.locked}
        onChange={changer("locked")}
      />
      {isHost && state.removed > 0 && <Removed session={session} />}
      {isHost && <ClassSettings session={session} />}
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

function ClassSettings({ session }: WithSession): VNode {
  const { settings } = session.table.value.state;
  const changer = changerFor(session);
  // Chat that is off altogether suits a class too.
  const quiet = { ...settings, chat: settings.chat === "off" ? CLASS_SETTINGS.chat : settings.chat };

  function setAll(on: boolean): void {
    const values = on ? CLASS_SETTINGS : DEFAULT_TABLE_SETTINGS;
    const chosen = Object.fromEntries(CLASS_KEYS.map((key) => [key, values[key]]));
    void session.send({ type: "setSettings", settings: chosen });
  }

  return (
    <div class="class-settings stack">
      <Switch
        label={t`For a class`}
        hint={t`Sets the three below, so that nobody can type to others or become the host.`}
        checked={CLASS_KEYS.every((key) => quiet[key] === CLASS_SETTINGS[key])}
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
      <Switch
        label={t`Keep me as host`}
        hint={t`However long you are away, nobody takes over.`}
        checked={settings.keepHost}
        onChange={changer("keepHost")}
      />
    </div>
  );
}
