export { ENCODINGS } from "./bytes/encodings.ts";
export { remarkOn } from "./entries.ts";
export { READER_LIMITS } from "./limits.ts";
export { formatNotice, type Notice, type NoticeKey } from "./notice-values.ts";
export { NOTICES } from "./notices.ts";
export { readPack } from "./read-pack.ts";
export type { Entry, Layout, ParsedPack, ReadOptions, RefusedSource, Source } from "./reading.ts";
export { toCsv } from "./saved-csv.ts";
export { SEPARATOR_NAMES, type SeparatorName } from "./text/separators.ts";
