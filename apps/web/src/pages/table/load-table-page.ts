import { withCatalogues } from "../../i18n/index.ts";

/** Loaded on demand, because it includes the Colyseus SDK, which home does not need. */
export function loadTablePage(): Promise<typeof import("./table-page.tsx")> {
  return withCatalogues(import("./table-page.tsx"), "table");
}
