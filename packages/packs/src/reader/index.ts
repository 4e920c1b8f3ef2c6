export { ENCODINGS } from "./bytes/encodings.ts";
export { READER_LIMITS } from "./limits.ts";
export { readPack } from "./read-pack.ts";
export type { Entry, Layout, Reading, ReadOptions, Source } from "./reading.ts";
export { toCsv } from "./saved-csv.ts";
export { SEPARATOR_NAMES, type SeparatorName } from "./text/separators.ts";
export { remarkOn, warningsOf } from "./wording.ts";
