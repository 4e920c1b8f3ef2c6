const LOOK_MS = 100;

/**
 * npm passes a signal to the shell that runs its script, and some shells die of it without passing it on.
 * So a process whose shell has gone sends itself the signal.
 */
export function stopWithNpmShell() {
  const shell = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, LOOK_MS).unref();
}
