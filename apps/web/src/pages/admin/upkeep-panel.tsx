import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import download from "~icons/lucide/download";
import { Button, Problem, Switch, saveFile } from "../../kit/index.ts";
import { formatMoment } from "./units.ts";
import { type PanelProps, useAction } from "./use-action.ts";

function scheduleText(lastBackupAt: number | undefined): string {
  if (lastBackupAt === undefined) return t`No backups are scheduled. Set BACKUP_DIR to have them made.`;
  if (lastBackupAt === 0) return t`No scheduled backup has been made yet.`;
  return t`Last scheduled backup: ${{ time: formatMoment(lastBackupAt) }}`;
}

export function UpkeepPanel({ admin, health, onChange }: PanelProps): VNode {
  const switching = useAction(onChange);
  const copying = useAction();

  async function backUp(): Promise<void> {
    const { name, content } = await admin.backup();
    saveFile(name, "application/vnd.sqlite3", await new Response(content).blob());
  }

  return (
    <section class="panel stack">
      <h2>{t`Before an upgrade`}</h2>
      <Switch
        label={t`Stop new tables`}
        hint={t`Tables and parties that exist go on. A restart allows new ones again.`}
        checked={!health.newTables}
        onChange={(stop) => switching.run(() => admin.allowNewTables(!stop))}
      />
      <Button icon={download} aria-disabled={copying.busy} onClick={() => copying.run(backUp)}>
        {copying.busy ? t`Making the backup…` : t`Download a backup`}
      </Button>
      <Problem text={switching.problem ?? copying.problem} />
      <p class="hint">{t`A backup holds people's names and the cards of matches in play, so keep it private.`}</p>
      <p class="hint">{scheduleText(health.store.lastBackupAt)}</p>
    </section>
  );
}
