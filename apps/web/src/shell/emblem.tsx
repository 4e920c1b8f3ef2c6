import type { GameId } from "@matchtable/rules";
import type { VNode } from "preact";
import { shelf } from "../games/shelf.ts";
import { Icon } from "../kit/index.ts";
import "./emblem.css";

/** Two small cards that stand for a game. Sized by the font. */
export function Emblem({ game }: { readonly game: GameId }): VNode {
  const [behind, front] = shelf[game].emblem;
  return (
    <span class="emblem">
      <Icon svg={behind} />
      <Icon svg={front} />
    </span>
  );
}
