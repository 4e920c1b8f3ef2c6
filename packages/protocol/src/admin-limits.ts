/** Apart from the schemas, so that the console's page does not download zod. */
export const ADMIN_LIMITS = {
  /** Tables in one page of the list. */
  page: 50,
  searchLength: 200,
  announcementLength: 500,
  announcementMinutes: 10_080,
  historyMinutes: 360,
} as const;

/** `suspended` is for a log that cannot be read. */
export const LISTED_STATUSES = ["lobby", "gathering", "playing", "between", "finished", "suspended"] as const;

/** The end of the scale of move times, in milliseconds, and the figure for any time past it. */
export const SLOWEST_MS = 1000;
export const SLOWER = SLOWEST_MS + 1;

/** Less free space than this is warned of. */
export const LOW_DISK_BYTES = 100_000_000;
