import { plural } from "@lingui/core/macro";
import type { Transfer } from "@matchtable/protocol/transfer";
import type { VNode } from "preact";

export function TransferContents({ transfer }: { readonly transfer: Transfer }): VNode {
  const { tables, parties, matches, packs } = transfer;
  return (
    <ul class="matches-contents row">
      <li>{plural({ count: tables.length + parties.length }, { one: "# seat", other: "# seats" })}</li>
      <li>{plural({ count: matches.length }, { one: "# match", other: "# matches" })}</li>
      <li>{plural({ count: packs.length }, { one: "# pack", other: "# packs" })}</li>
    </ul>
  );
}
