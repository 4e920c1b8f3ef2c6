/** This file's name changes with every build. */
const RELOADED = `matchtable:reloaded:${import.meta.url}`;
const ANSWER_MS = 5_000;

let attempt: Promise<void> | undefined;

/**
 * For when a part of the page cannot be fetched, as after an upgrade of the server. The address and its history entry
 * lead back to the same seat. It settles only if there is to be no reload: a tab reloads once for each build, and not
 * while the server is out of reach, when the browser's own error would replace the page.
 */
export function reloadOnce(): Promise<void> {
  attempt ??= serverAnswers().then((answers) => {
    attempt = undefined;
    if (!answers || !isFirstTime()) return;
    attempt = new Promise(() => location.reload());
    return attempt;
  });
  return attempt;
}

function serverAnswers(): Promise<boolean> {
  return fetch(".", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

function isFirstTime(): boolean {
  try {
    if (sessionStorage.getItem(RELOADED)) return false;
    sessionStorage.setItem(RELOADED, "true");
    return true;
  } catch {
    // With nowhere to keep a note, a page that came from a reload makes no other.
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return arrival?.type === "navigate";
  }
}
