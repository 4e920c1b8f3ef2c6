import type { Place } from "@matchtable/rules/deck";
import type { VNode } from "preact";
import { placeArt } from "./art.ts";

/** A landscape without its card. Decoration: say the name beside it. */
export function PlacePicture({ place }: { readonly place: Place }): VNode {
  return <img class="place-picture" src={placeArt(place)} alt="" />;
}
