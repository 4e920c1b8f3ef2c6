import type { TableSettings } from "@matchtable/protocol";
import type { VNode } from "preact";
import { Segmented, Switch } from "../../kit/index.ts";
import { people } from "../../messages/people.ts";
import type { Session } from "../../session/session.ts";

const CLOCKS = [0, 30, 60, 120, 300];
const SWITCHES = ["standIns", "allowSpectators", "locked"] as const;

export function TableSettingsForm({ session }: { readonly session: Session }): VNode {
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
      {!isHost && <p class="hint">{people.hostOnly}</p>}
      <Segmented
        label={people.clock}
        hint={people.clockHint}
        value={settings.turnSeconds}
        choices={clocks.map((value) => ({ value, label: people.clockChoice(value) }))}
        onChange={changer("turnSeconds")}
      />
      {SWITCHES.map((key) => (
        <Switch
          key={key}
          label={people[key]}
          hint={people[`${key}Hint`]}
          checked={settings[key]}
          onChange={changer(key)}
        />
      ))}
    </>
  );
}
