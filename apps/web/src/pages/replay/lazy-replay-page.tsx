import type { VNode } from "preact";
import { LoadFailedPage } from "../../features/page/error-boundary.tsx";
import { WaitingPage } from "../../features/page/message-page.tsx";
import { withCatalogues } from "../../i18n/index.ts";
import { useLoaded } from "../../kit/index.ts";
import type { ReplayRoute } from "../../session/route.ts";

/** Keeps the viewer, and every game's rules with it, out of the home page's download. */
export function LazyReplayPage({ route }: { readonly route: ReplayRoute }): VNode {
  const { value: page, error } = useLoaded(() => withCatalogues(import("./replay-page.tsx"), "table"));
  if (error) return <LoadFailedPage />;
  return page ? <page.ReplayPage route={route} /> : <WaitingPage />;
}
