import { ApiError } from "@matchtable/client/api";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LoadFailedPage } from "../../features/page/error-boundary.tsx";
import { MessagePage, WaitingPage } from "../../features/page/message-page.tsx";
import { chosenFile, OpenReplayFile } from "../../features/replay-file/open-replay-file.tsx";
import { Button, useLoaded } from "../../kit/index.ts";
import { replay as text } from "../../messages/replay.ts";
import { shell } from "../../messages/shell.ts";
import type { ReplayRoute } from "../../session/route.ts";
import { fetchServerInfo, whyFailed } from "../../session/server.ts";
import { fetchReplay, type LoadedReplay, readReplayFile } from "./load-replay.ts";
import { Viewer } from "./viewer.tsx";

const TITLES: Readonly<Record<string, string>> = {
  "no-file": text.troubles.noFile,
  "newer-record": text.troubles.newer,
  "record-too-large": text.troubles.large,
};

async function load({ id }: ReplayRoute): Promise<LoadedReplay | Refusal> {
  if (id) return fetchReplay(id);
  const file = chosenFile.peek();
  return file ? readReplayFile(file) : refuse("no-file", text.noFile);
}

export function ReplayPage({ route }: { readonly route: ReplayRoute }): VNode {
  const { value, error, retry } = useLoaded(() => load(route));
  useEffect(fetchServerInfo, []);

  if (error instanceof ApiError && error.code === "no-such-replay")
    return (
      <MessagePage title={text.troubles.missing}>
        <p>{text.missing}</p>
      </MessagePage>
    );
  if (error instanceof ApiError)
    return (
      <MessagePage title={text.troubles.unreachable}>
        <p>{whyFailed(error)}</p>
        <Button kind="primary" onClick={retry}>
          {shell.tryAgain}
        </Button>
      </MessagePage>
    );
  if (error) return <LoadFailedPage />;
  if (!value) return <WaitingPage text={text.loading} />;
  if (!isRefusal(value)) return <Viewer replay={value} route={route} />;
  return (
    <MessagePage title={TITLES[value.error.code] ?? text.troubles.damaged}>
      <p>{shell.refusal(value.error)}</p>
      {!route.id && <OpenReplayFile kind="primary" />}
    </MessagePage>
  );
}
