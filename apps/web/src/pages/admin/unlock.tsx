import { t } from "@lingui/core/macro";
import { AdminApi } from "@matchtable/client/admin-api";
import type { ApiError } from "@matchtable/client/api";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MessagePage } from "../../features/page/message-page.tsx";
import { Button, Problem, submitted } from "../../kit/index.ts";
import { api, whyFailed } from "../../session/server.ts";

function explain(error: ApiError): string {
  if (error.code === "token-required") return t`That is not this server's admin token.`;
  if (error.code === "not-found") return t`This server has no admin token. Set ADMIN_TOKEN and restart it.`;
  return whyFailed(error);
}

export function Unlock({ onUnlocked }: { onUnlocked(admin: AdminApi): void }): VNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function unlock(event: SubmitEvent): Promise<void> {
    const admin = new AdminApi(api.url, submitted(event, "token").trim());
    if (busy) return;
    setBusy(true);
    try {
      await admin.health();
      onUnlocked(admin);
    } catch (error) {
      setProblem(explain(error as ApiError));
      setBusy(false);
    }
  }

  return (
    <MessagePage title={t`Server console`} text={t`This page is for whoever runs the server.`}>
      <form class="stack" method="post" onSubmit={unlock}>
        <label class="field">
          {t`Admin token`}
          <input
            class="input"
            name="token"
            type="password"
            dir="ltr"
            autocomplete="current-password"
            required
          />
        </label>
        <Problem text={!busy && problem} />
        <Button kind="primary" size="large" type="submit" aria-disabled={busy}>
          {t`Open the console`}
        </Button>
      </form>
    </MessagePage>
  );
}
