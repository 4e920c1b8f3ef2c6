export { ENCODINGS } from "./bytes/encodings.ts";
export { formatNotice } from "./format-notice.ts";
export { remarkOn } from "./grid/entries.ts";
export { READER_LIMITS } from "./limits.ts";
export type { Notice, NoticeKey } from "./make-notice.ts";
export { NOTICES } from "./notices.ts";
export type {
  ColumnRef,
  Entry,
  Layout,
  ParsedPack,
  ReadOptions,
  RefusedSource,
  Source,
} from "./parsed-pack.ts";
export { readPack } from "./read-pack.ts";
export { toCsv } from "./saved-csv.ts";
export { SEPARATOR_NAMES, type SeparatorName } from "./text/separators.ts";
