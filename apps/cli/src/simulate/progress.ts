const WIDTH = 30;

/** A bar on standard error. A terminal redraws it in place; a log gets a line for each tenth. */
export function progressBar(total: number): (done: number) => void {
  const { isTTY } = process.stderr;
  const steps = isTTY ? 200 : 10;
  let drawn = 0;
  return (done) => {
    const step = Math.floor((steps * done) / total);
    if (step === drawn) return;
    drawn = step;
    const line = `[${"#".repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, "-")}] ${done}/${total}`;
    process.stderr.write(isTTY ? `\r${line}${done === total ? "\n" : ""}` : `${line}\n`);
  };
}
