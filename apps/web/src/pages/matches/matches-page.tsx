import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import folder from "~icons/lucide/folder-open";
import devices from "~icons/lucide/monitor-smartphone";
import { HomeLink } from "../../features/frame/home-link.tsx";
import { useScreenFocus } from "../../features/page/use-screen-focus.ts";
import { useTitle } from "../../features/page/use-title.ts";
import { ConfirmButton } from "../../kit/confirm.tsx";
import { Button, FileButton, useLoaded } from "../../kit/index.ts";
import { collectMatches } from "../../session/collect-matches.ts";
import { links, showAddress } from "../../session/route.ts";
import { clearMatches, savedMatches } from "../../session/saved-matches.ts";
import { fetchServerInfo } from "../../session/server.ts";
import { MatchList } from "./match-list.tsx";
import { type Received, readTransferFile, readTransferLink } from "./read-transfer.ts";
import { ReceiveDialog } from "./receive-dialog.tsx";
import { SendDialog } from "./send-dialog.tsx";
import { Totals } from "./totals.tsx";
import "../../features/frame/header.css";
import "./matches-page.css";

export function MatchesPage({ sent }: { readonly sent?: string }): VNode {
  const matches = savedMatches.value;
  const [sending, setSending] = useState(false);
  const [received, receive] = useState<Received>();
  const collected = useLoaded(collectMatches);
  const heading = useScreenFocus<HTMLHeadingElement>();
  const title = t`Your matches`;
  useTitle(title);
  useEffect(fetchServerInfo, []);
  useLayoutEffect(() => {
    if (!sent) return;
    // Before the dialog opens, or closing it would go back to an address with the tokens in it.
    showAddress(links.matches);
    receive(readTransferLink(sent));
  }, [sent]);

  return (
    <div class="matches">
      <header class="header on-felt">
        <HomeLink />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main class="stack" data-screen="matches" aria-busy={collected.value === undefined}>
        <Totals matches={matches} />
        {collected.value === false && (
          <p class="row" role="status">
            <span class="hint">{t`The server did not answer for every table, so a match may be missing.`}</span>
            <Button size="small" onClick={collected.retry}>{t`Try again`}</Button>
          </p>
        )}
        {matches.length > 0 ? (
          <MatchList matches={matches} />
        ) : (
          <p class="panel">{t`Each match that you finish in this browser is listed here, with its replay.`}</p>
        )}
        <section class="panel stack" aria-labelledby="other-devices">
          <h2 id="other-devices">{t`Other devices`}</h2>
          <p>{t`There are no accounts, so your seats, matches and packs are kept in this browser. One private link or file takes them to another.`}</p>
          <div class="matches-devices row">
            <Button kind="primary" icon={devices} onClick={() => setSending(true)}>
              {t`Send to another device`}
            </Button>
            <FileButton icon={folder} onFile={async (file) => receive(await readTransferFile(file))}>
              {t`Add from a file`}
            </FileButton>
          </div>
        </section>
        {matches.length > 0 && (
          <ConfirmButton
            kind="quiet"
            label={t`Clear this list`}
            question={t`Clear your matches?`}
            answers={[{ label: t`Clear the list`, act: clearMatches }]}
          >
            <p>{t`This browser forgets these matches and their totals. Your seats and packs stay, and so do the replays on the server.`}</p>
          </ConfirmButton>
        )}
      </main>
      {sending && <SendDialog onClose={() => setSending(false)} />}
      {received && <ReceiveDialog received={received} onClose={() => receive(undefined)} />}
    </div>
  );
}
