import type { VNode } from "preact";
import { LoadFailedPage } from "../../features/page/error-boundary.tsx";
import { WaitingPage } from "../../features/page/message-page.tsx";
import { withCatalogues } from "../../i18n/index.ts";
import { useLoaded } from "../../kit/index.ts";

export function LazyPackPage({ text }: { readonly text: string }): VNode {
  const { value: page, error } = useLoaded(() => withCatalogues(import("./pack-page.tsx"), "packs"));
  if (error) return <LoadFailedPage />;
  return page ? <page.PackPage text={text} /> : <WaitingPage />;
}
