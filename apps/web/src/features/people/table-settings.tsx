import { t } from "@lingui/core/macro";
import type { TableSettings } from "@matchtable/protocol";
import type { VNode } from "preact";
import { Segmented, Switch } from "../../kit/index.ts";
import type { WithSession } from "../../session/session.ts";

const CLOCKS = [0, 30, 60, 120, 300];

function clockLabel(seconds: number): string {
  if (seconds === 0) return t({ message: "Off", context: "turn clock" });
  return seconds % 60 === 0 ? t`${{ minutes: seconds / 60 }} min` : t`${seconds} s`;
}

export function TableSettingsForm({ session }: WithSession): VNode {
  const { state, isHost } = session.table.value;
  const { settings } = state;
  // Another client may have set a time that is not on offer here.
  const clocks = [...new Set([...CLOCKS, settings.turnSeconds])].sort((a, b) => a - b);

  function changer<Key extends keyof TableSettings>(
    key: Key,
  ): ((value: TableSettings[Key]) => void) | undefined {
    return isHost ? (value) => session.send({ type: "setSettings", settings: { [key]: value } }) : undefined;
  }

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
    </>
  );
}
