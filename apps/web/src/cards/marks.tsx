import type { CardSymbol, Colour, Place } from "@matchtable/rules/deck";
import type { VNode } from "preact";
import { cards as text } from "../messages/cards.ts";
import { placeArt, SYMBOL_ART } from "./art.ts";
import "./borders.css";
import "./marks.css";

export function SymbolIcon({ symbol }: { readonly symbol: CardSymbol }): VNode {
  return <img class="symbol-icon" src={SYMBOL_ART[symbol]} alt="" />;
}

export function ColourChip({ colour }: { readonly colour: Colour }): VNode {
  return (
    <span class="colour-chip" data-border={colour} data-text={text.letters[colour]} aria-hidden="true" />
  );
}

export function PlacePicture({ place }: { readonly place: Place }): VNode {
  return <img class="place-picture" src={placeArt(place)} alt="" />;
}
