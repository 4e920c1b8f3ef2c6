import { useState } from "preact/hooks";
import { whyFailed } from "../../session/server.ts";

export interface Task {
  readonly busy: boolean;
  readonly problem?: string;
  /** Does nothing while an earlier job is running. A job resolves to what went wrong, if anything did. */
  run(job: () => Promise<string | undefined>): Promise<void>;
}

/** One slow thing at a time, with its failure kept to be shown in the dialog that asked for it. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run">>({ busy: false });
  return {
    ...state,
    async run(job) {
      if (state.busy) return;
      setState({ busy: true });
      setState({ busy: false, problem: await job().catch(whyFailed) });
    },
  };
}
