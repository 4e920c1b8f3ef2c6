/** Function n takes a match file, not yet checked, from version n + 1 to version n + 2. */
export const RECORD_UPGRADES: readonly ((file: object) => object)[] = [];
