import { ApiError } from "@matchtable/client/api";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../kit/index.ts";
import { replay as text } from "../messages/replay.ts";
import { shell } from "../messages/shell.ts";
import { LoadFailedPage } from "../shell/boundary.tsx";
import { Notice, WaitingPage } from "../shell/notice.tsx";
import type { ReplayRoute } from "../shell/route.ts";
import { fetchServerInfo, whyFailed } from "../shell/server.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import { chosenFile, OpenFile } from "./open-file.tsx";
import { fetchRecording, type Recording, readRecording } from "./recording.ts";
import { Viewer } from "./viewer.tsx";

const TITLES: Readonly<Record<string, string>> = {
  "no-file": text.troubles.noFile,
  "newer-record": text.troubles.newer,
  "record-too-large": text.troubles.large,
};

async function load({ id }: ReplayRoute): Promise<Recording | Refusal> {
  if (id) return fetchRecording(id);
  const file = chosenFile.peek();
  return file ? readRecording(file) : refuse("no-file", text.noFile);
}

export function ReplayPage({ route }: { readonly route: ReplayRoute }): VNode {
  const { value, error, retry } = useLoaded(() => load(route));
  useEffect(fetchServerInfo, []);

  if (error instanceof ApiError && error.code === "no-such-replay")
    return (
      <Notice title={text.troubles.missing}>
        <p>{text.missing}</p>
      </Notice>
    );
  if (error instanceof ApiError)
    return (
      <Notice title={text.troubles.unreachable}>
        <p>{whyFailed(error)}</p>
        <Button kind="primary" onClick={retry}>
          {shell.tryAgain}
        </Button>
      </Notice>
    );
  if (error) return <LoadFailedPage />;
  if (!value) return <WaitingPage text={text.loading} />;
  if (!isRefusal(value)) return <Viewer recording={value} route={route} />;
  return (
    <Notice title={TITLES[value.error.code] ?? text.troubles.damaged}>
      <p>{shell.refusal(value.error)}</p>
      {!route.id && <OpenFile kind="primary" />}
    </Notice>
  );
}
