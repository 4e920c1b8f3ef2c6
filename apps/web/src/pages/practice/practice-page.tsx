import { t } from "@lingui/core/macro";
import { ApiError } from "@matchtable/client/api";
import type { Admission } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MessagePage, WaitingPage } from "../../features/page/message-page.tsx";
import { PasswordField } from "../../features/preferences/password-field.tsx";
import { GAMES } from "../../games/registry.ts";
import { Button, Problem, submitted, useLoaded } from "../../kit/index.ts";
import { createTable } from "../../session/admission.ts";
import { goToTable } from "../../session/joined-table.ts";
import { orUnnamed, savedName, serverPassword } from "../../session/preferences.ts";
import { forwardTo, type PracticeRoute } from "../../session/route.ts";
import { whyFailed } from "../../session/server.ts";
import { loadGameUi } from "../../stage/game-listing.ts";
import { loadTablePage } from "../table/load-table-page.ts";

async function create({ wanted }: PracticeRoute, password: string): Promise<Admission> {
  // The code comes first, because a reservation does not keep while a slow network fetches it.
  await Promise.all([loadTablePage(), "game" in wanted && loadGameUi(GAMES[wanted.game])]);
  const name = orUnnamed(savedName.peek());
  const admission = await createTable({ ...wanted, name, password: password || undefined });
  serverPassword.value = password;
  return admission;
}

/** Makes a practice table and gives way to it, so that Back returns to the replay or the rules. */
export function PracticePage({ route }: { readonly route: PracticeRoute }): VNode {
  const [tried, setTried] = useState({ password: serverPassword.peek() });
  const { value: admission, error, retry } = useLoaded(() => create(route, tried.password), tried);
  useEffect(() => admission && goToTable({ admission }, forwardTo), [admission]);

  if (!error) return <WaitingPage text={t`Setting the table…`} />;
  if (error instanceof ApiError && error.code.includes("password"))
    return (
      <MessagePage title={t`A new practice table`}>
        <form class="stack" onSubmit={(event) => setTried({ password: submitted(event, "password") })}>
          <PasswordField />
          <Problem text={tried.password !== "" && whyFailed(error)} />
          <Button kind="primary" type="submit">{t`Create table`}</Button>
        </form>
      </MessagePage>
    );
  const mayPass = !(error instanceof ApiError) || error.passing;
  return (
    <MessagePage
      title={t`The practice table could not be set`}
      text={whyFailed(error)}
      action={mayPass ? t`Try again` : undefined}
      onAction={retry}
    />
  );
}
