import type { AdminApi } from "@matchtable/client/admin-api";
import type { Health } from "@matchtable/protocol/admin";
import { useState } from "preact/hooks";
import { whyFailed } from "../../session/server.ts";

export interface PanelProps {
  readonly admin: AdminApi;
  readonly health: Health;
  /** Has the health read again. */
  onChange(): void;
}

export interface Action {
  readonly busy: boolean;
  /** Why the last one failed. */
  readonly problem: string | undefined;
  /** Does nothing while another is under way. */
  run(act: () => Promise<unknown>): Promise<void>;
}

/** `after` follows a failure too, since part of the work may have been done. */
export function useAction(after?: () => void): Action {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  async function run(act: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    await act().catch((error) => setProblem(whyFailed(error)));
    setBusy(false);
    after?.();
  }
  return { busy, problem, run };
}
