import { withCatalogues } from "../../i18n/index.ts";

export function loadPartyPage(): Promise<typeof import("./party-page.tsx")> {
  return withCatalogues(import("./party-page.tsx"), "table", "party");
}
