let asked = false;

/**
 * Asks the browser not to clear what the page has stored, as Safari otherwise may after a week. Firefox alone puts the
 * question to the person, so it is asked only for what is `precious`: something that they made themselves.
 */
export function keepStorage({ precious = false } = {}): void {
  if (asked || (!precious && navigator.userAgent.includes("Firefox/"))) return;
  asked = true;
  // A plain-HTTP page has nobody to ask, and a refusal leaves things as they were.
  navigator.storage?.persist?.().catch(() => {});
}
