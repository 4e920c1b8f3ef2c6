import type { VNode } from "preact";
import { Scrollback } from "../kit/scrollback.tsx";
import { table as tableText } from "../messages/table.ts";
import type { GameUi } from "./game-ui.ts";
import { type Position, sentences } from "./position.ts";
import "./history.css";

export function History({ ui, position }: { readonly ui?: GameUi; readonly position?: Position }): VNode {
  const lines = ui && position ? sentences(ui, position, position.history) : [];
  return (
    <Scrollback label={tableText.history} empty={lines.length === 0 && tableText.noHistory}>
      <ol class="history">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </Scrollback>
  );
}
