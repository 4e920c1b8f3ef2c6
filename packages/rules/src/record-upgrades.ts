/**
 * Function n takes a match file, not yet checked, from version n + 1 to version n + 2. Where a version only adds to
 * the form, its function returns the file itself, which then keeps its version and stays readable by older releases.
 */
export const RECORD_UPGRADES: readonly ((file: object) => object)[] = [
  // Version 2 adds resigning and ending early.
  (file) => file,
  // Version 3 adds a party's same deals.
  (file) => file,
  // Version 4 adds practice.
  (file) => file,
];
