import {
  type BySide,
  type Cards,
  type Move,
  opposite,
  SIDES,
  type Side,
} from "@matchtable/rules/match-mastery";

export type Area = "hand" | "middle";

/** A card as it is drawn. `key` tells two copies of a text apart. */
export interface Shown {
  readonly key: string;
  readonly text: string;
}

export interface Picked extends Shown {
  readonly area: Area;
}

/** At most one name and one meaning, and at most one of them from the hand. */
export type Picks = Partial<BySide<Picked>>;

export function shown(texts: readonly string[]): Shown[] {
  const copies = new Map<string, number>();
  return texts.map((text) => {
    const copy = copies.get(text) ?? 0;
    copies.set(text, copy + 1);
    return { key: `${copy}:${text}`, text };
  });
}

export function toggled(picks: Picks, side: Side, card: Picked): Picks {
  const other = picks[opposite(side)];
  const again = picks[side]?.key === card.key && picks[side]?.area === card.area;
  return {
    [side]: again ? undefined : card,
    [opposite(side)]: card.area === "hand" && other?.area === "hand" ? undefined : other,
  };
}

/** Without the cards that someone has taken since. */
export function stillThere(picks: Picks, areas: Readonly<Record<Area, Cards>>): Picks {
  const check = (side: Side): Picked | undefined => {
    const picked = picks[side];
    return picked && shown(areas[picked.area][side]).some(({ key }) => key === picked.key)
      ? picked
      : undefined;
  };
  return { name: check("name"), meaning: check("meaning") };
}

/** The move that the picked cards make, legal or not. */
export function playOf(picks: Picks): Extract<Move, { type: "claim" | "match" | "lay" }> | undefined {
  const side = SIDES.find((one) => picks[one]?.area === "hand");
  if (picks.name && picks.meaning) {
    const pair = { name: picks.name.text, meaning: picks.meaning.text };
    return side ? { type: "match", side, ...pair } : { type: "claim", ...pair };
  }
  return side && { type: "lay", side, text: (picks[side] as Picked).text };
}
