import type { VNode } from "preact";
import { withCatalogues } from "../../i18n/index.ts";
import { useLoaded } from "../../kit/index.ts";
import { LoadFailedPage } from "./error-boundary.tsx";
import { WaitingPage } from "./message-page.tsx";

interface LazyPageProps<Module> {
  load(): Promise<Module>;
  /** The parts of the catalogue that hold its text. */
  readonly parts: readonly string[];
  children(loaded: Module): VNode;
}

/** Keeps a page's code and text out of the home page's download. */
export function LazyPage<Module>({ load, parts, children }: LazyPageProps<Module>): VNode {
  const { value, error } = useLoaded(() => withCatalogues(load(), ...parts));
  if (error) return <LoadFailedPage />;
  return value ? children(value) : <WaitingPage />;
}
