import { t } from "@lingui/core/macro";
import type { AdminApi } from "@matchtable/client/admin-api";
import type { ApiError } from "@matchtable/client/api";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import lockIcon from "~icons/lucide/lock";
import { Logo } from "../../features/page/message-page.tsx";
import { useScreenFocus } from "../../features/page/use-screen-focus.ts";
import { useTitle } from "../../features/page/use-title.ts";
import { Button, Problem, Waiting } from "../../kit/index.ts";
import { links } from "../../session/route.ts";
import { whyFailed } from "../../session/server.ts";
import { usePolled } from "../../session/use-polled.ts";
import { AnnouncePanel } from "./announce-panel.tsx";
import { HealthPanel } from "./health-panel.tsx";
import { TableList } from "./table-list.tsx";
import { UpkeepPanel } from "./upkeep-panel.tsx";
import "./console.css";

const REFRESH_MS = 5000;

export function Console({ admin, lock }: { readonly admin: AdminApi; lock(): void }): VNode {
  const {
    value: health,
    error,
    refresh,
  } = usePolled(
    () => admin.health(),
    () => REFRESH_MS,
  );
  const heading = useScreenFocus<HTMLHeadingElement>();
  useTitle(t`Server console`);
  useEffect(() => {
    // Asking again with a token that has been changed would use up this address's guesses.
    if ((error as ApiError | undefined)?.code === "token-required") lock();
  }, [error]);

  return (
    <main class="console">
      <header class="console-header">
        <a href={links.home} aria-label={t`Matchtable home`}>
          <Logo />
        </a>
        <h1 ref={heading} tabIndex={-1}>{t`Server console`}</h1>
        <Button icon={lockIcon} onClick={lock}>
          {t({ message: "Lock", comment: "Makes the console ask for its token again" })}
        </Button>
      </header>
      <Problem text={error !== undefined && whyFailed(error)} />
      {health ? (
        <>
          <HealthPanel health={health} />
          <div class="console-columns">
            <TableList admin={admin} />
            <div class="stack">
              <AnnouncePanel admin={admin} health={health} onChange={refresh} />
              <UpkeepPanel admin={admin} health={health} onChange={refresh} />
            </div>
          </div>
        </>
      ) : (
        <Waiting />
      )}
    </main>
  );
}
