export { keepHeapSmall } from "./heap.ts";
export { type RunningServer, type ServerOptions, startServer } from "./server.ts";
export { readSettings, type Settings, StartError, settingsShape } from "./settings.ts";
export { backUp, type StoreSettings } from "./store/backup.ts";
export { restore } from "./store/restore.ts";
export { damageIn } from "./store/sqlite/backup.ts";
export { folderProblem, freeBytes, lossIn, sqlitePath } from "./store/sqlite/data-folder.ts";
