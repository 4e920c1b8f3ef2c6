import type { Health } from "@matchtable/protocol/admin";
import type { Services } from "../services.ts";
import { lastBackupAt } from "../upkeep/scheduled-backups.ts";
import { totalActivity } from "./activity.ts";
import type { Processes, ProcessReport } from "./processes.ts";

/** It answers even while the store or Redis does not, and says so. */
export async function healthOf({ store, settings }: Services, processes: Processes): Promise<Health> {
  const [{ answers, unreached }, ok, space] = await Promise.all([
    processes.ask("report", {}),
    store.answers(),
    store.space().catch(() => undefined),
  ]);
  return {
    ...totalActivity(answers.map(({ samples }) => samples)),
    processes: answers.map(({ process }) => process).sort((a, b) => a.startedAt - b.startedAt),
    store: {
      kind: settings.DATABASE_URL ? "postgres" : "sqlite",
      ok,
      ...space,
      lastBackupAt: settings.BACKUP_DIR ? await lastBackupAt(settings.BACKUP_DIR) : undefined,
    },
    version: (answers[0] as ProcessReport).process.version,
    clusterOk: !unreached,
    newTables: answers.every(({ process }) => process.newTables),
    announcement: answers.find(({ announcement }) => announcement)?.announcement,
  };
}
