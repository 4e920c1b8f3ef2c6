import type { CardSymbol, Place, Wonder } from "@matchtable/rules/deck";
import bird from "~icons/fluent-emoji-flat/bird";
import moon from "~icons/fluent-emoji-flat/crescent-moon";
import tree from "~icons/fluent-emoji-flat/deciduous-tree";
import deer from "~icons/fluent-emoji-flat/deer";
import fish from "~icons/fluent-emoji-flat/fish";
import mountain from "~icons/fluent-emoji-flat/snow-capped-mountain";
import star from "~icons/fluent-emoji-flat/star";
import sun from "~icons/fluent-emoji-flat/sun";

// Images rather than inline SVG: the browser parses each picture once, however many cards show it.
const PICTURES = import.meta.glob<string>("./{places,wonders}/*.svg", {
  eager: true,
  query: "?inline",
  import: "default",
});

function imageOf(icon: string): string {
  const standalone = icon.includes("xmlns=")
    ? icon
    : icon.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:image/svg+xml,${encodeURIComponent(standalone)}`;
}

function tinted(icon: string, colour: string): string {
  return icon.replace(/fill="#\w+"/g, `fill="${colour}"`);
}

/** The icon set draws sun, moon and star in one yellow, so two of them are given inks of their own. */
export const SYMBOL_ART: Readonly<Record<CardSymbol, string>> = {
  deer: imageOf(deer),
  fish: imageOf(fish),
  bird: imageOf(bird),
  tree: imageOf(tree),
  mountain: imageOf(mountain),
  sun: imageOf(sun),
  moon: imageOf(tinted(moon, "#27325c")),
  star: imageOf(tinted(star, "#8a3fc7")),
};

export function placeArt(place: Place): string | undefined {
  return PICTURES[`./places/${place.toLowerCase().replaceAll(" ", "")}.svg`];
}

export function wonderArt(wonder: Wonder): string | undefined {
  return PICTURES[`./wonders/${wonder}.svg`];
}

/** Held so that the browser keeps what it has decoded. */
let decoded: readonly HTMLImageElement[] | undefined;

/** Decodes every picture, so that a card shown only for a moment is whole in its first frame. */
export async function preloadCards(): Promise<void> {
  decoded ??= [...Object.values(PICTURES), ...Object.values(SYMBOL_ART)].map((src) =>
    Object.assign(new Image(), { src }),
  );
  await Promise.allSettled(decoded.map((image) => image.decode()));
}
