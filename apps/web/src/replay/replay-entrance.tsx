import type { VNode } from "preact";
import { shell } from "../messages/shell.ts";
import { LoadFailedPage } from "../shell/boundary.tsx";
import { WaitingPage } from "../shell/notice.tsx";
import type { ReplayRoute } from "../shell/route.ts";
import { useLoaded } from "../shell/use-loaded.ts";

/** Keeps the viewer, and every game's rules with it, out of the home page's download. */
export function ReplayEntrance({ route }: { readonly route: ReplayRoute }): VNode {
  const { value: page, error } = useLoaded(() => import("./replay-page.tsx"));
  if (error) return <LoadFailedPage />;
  return page ? <page.ReplayPage route={route} /> : <WaitingPage text={shell.loading} />;
}
