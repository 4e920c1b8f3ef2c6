import { t } from "@lingui/core/macro";
import { ApiError } from "@matchtable/client/api";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LoadFailedPage } from "../../features/page/error-boundary.tsx";
import type { MessagePageProps } from "../../features/page/message-page.tsx";
import { MessagePage, WaitingPage } from "../../features/page/message-page.tsx";
import { chosenFile, OpenReplayFile } from "../../features/replay-file/open-replay-file.tsx";
import { useLoaded } from "../../kit/index.ts";
import type { ReplayRoute } from "../../session/route.ts";
import { fetchServerInfo, whyFailed } from "../../session/server.ts";
import { fetchReplay, readReplayFile } from "./load-replay.ts";
import type { LoadedReplay } from "./replay-timeline.ts";
import { Viewer } from "./viewer.tsx";

async function load({ id }: ReplayRoute): Promise<LoadedReplay | MessagePageProps> {
  if (id) return fetchReplay(id);
  const file = chosenFile.peek();
  return file
    ? readReplayFile(file)
    : {
        title: t`Open a saved replay`,
        text: t`Choose a match that was saved from its replay. The file is read here and is not uploaded.`,
      };
}

export function ReplayPage({ route }: { readonly route: ReplayRoute }): VNode {
  const { value, error, retry } = useLoaded(() => load(route));
  useEffect(fetchServerInfo, []);

  if (error instanceof ApiError && error.code === "no-such-replay")
    return (
      <MessagePage
        title={t`No such replay`}
        text={t`There is no replay at this address. The link may be cut short, or the match may have been deleted.`}
      />
    );
  if (error instanceof ApiError)
    return (
      <MessagePage
        title={t`The replay could not be fetched`}
        text={whyFailed(error)}
        action={t`Try again`}
        onAction={retry}
      />
    );
  if (error) return <LoadFailedPage />;
  if (!value) return <WaitingPage text={t`Gathering the cards…`} />;
  if ("record" in value) return <Viewer replay={value} route={route} />;
  return <MessagePage {...value}>{!route.id && <OpenReplayFile kind="primary" />}</MessagePage>;
}
