import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { Scrollback } from "../kit/scrollback.tsx";
import type { GameUi } from "./game-ui.ts";
import { type Position, sentences } from "./position.ts";
import "./history.css";

export function History({ ui, position }: { readonly ui?: GameUi; readonly position?: Position }): VNode {
  const lines = ui && position ? sentences(ui, position, position.history) : [];
  return (
    <Scrollback label={t`History`} empty={lines.length === 0 && t`Nothing has happened yet.`}>
      <ol class="history">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </Scrollback>
  );
}
