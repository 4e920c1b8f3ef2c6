/** The outcome of one check. The text of a `problem` says what to do. A `note` is one that could not be made or judged. */
export interface Finding {
  readonly check: string;
  readonly verdict: "ok" | "note" | "problem";
  readonly text: string;
}

export function findingsOf(check: string): Record<Finding["verdict"], (text: string) => Finding> {
  return {
    ok: (text) => ({ check, verdict: "ok", text }),
    note: (text) => ({ check, verdict: "note", text }),
    problem: (text) => ({ check, verdict: "problem", text }),
  };
}
