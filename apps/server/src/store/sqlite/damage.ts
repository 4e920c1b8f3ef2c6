const SQLITE_IOERR = 10;
const SQLITE_CORRUPT = 11;
const SQLITE_FULL = 13;
const SQLITE_NOTADB = 26;

/** SQLite's extended codes keep the kind of error in their lowest byte. */
function kindOf(error: unknown): number {
  return ((error as { errcode?: number } | undefined)?.errcode ?? 0) % 256;
}

export function isDamage(error: unknown): boolean {
  return [SQLITE_CORRUPT, SQLITE_NOTADB].includes(kindOf(error));
}

export function isDiskTrouble(error: unknown): boolean {
  return [SQLITE_IOERR, SQLITE_FULL].includes(kindOf(error));
}
