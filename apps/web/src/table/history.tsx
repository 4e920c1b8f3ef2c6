import type { VNode } from "preact";
import type { GameUi } from "../games/game-ui.ts";
import { table } from "../messages/table.ts";
import { type Position, sentences } from "./position.ts";
import { Scrollback } from "./scrollback.tsx";
import "./history.css";

export function History({ ui, position }: { readonly ui?: GameUi; readonly position?: Position }): VNode {
  const lines = ui && position ? sentences(ui, position, position.history) : [];
  return (
    <Scrollback label={table.history} empty={lines.length === 0 && table.noHistory}>
      <ol class="history">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </Scrollback>
  );
}
