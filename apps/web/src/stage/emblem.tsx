import type { VNode } from "preact";
import { Icon } from "../kit/index.ts";
import type { GameListing } from "./game-listing.ts";
import "./emblem.css";

/** Two small cards that stand for a game. Sized by the font. */
export function Emblem({ listing }: { readonly listing: GameListing }): VNode {
  const [behind, front] = listing.emblem;
  return (
    <span class="emblem">
      <Icon svg={behind} />
      <Icon svg={front} />
    </span>
  );
}
