export { keepHeapSmall } from "./heap.ts";
export { type RunningServer, type ServerOptions, startServer } from "./server.ts";
export { readSettings, type Settings, StartError, settingsShape } from "./settings.ts";
export { backUpSqlite } from "./store/sqlite/backup.ts";
export { sqlitePath } from "./store/sqlite/file.ts";
