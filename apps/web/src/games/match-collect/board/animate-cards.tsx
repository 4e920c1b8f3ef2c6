import { type RefObject, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { reducedMotion } from "../../../kit/index.ts";
import { CardBack, CardFace } from "../../../stage/cards/index.ts";
import type { MatchProps } from "../match-props.ts";
import { type CardMovement, movementsOf, type Spot } from "./card-movements.ts";

const FLIGHT_MS = 420;
/** Longer, so that a player sees which cards are being taken from them. */
const ASK_MS = 900;
const STAGGER_MS = 90;
/** However many cards an event moves, the last has left by now. */
const LAUNCH_MS = 700;

type Layer = RefObject<HTMLElement | null>;

function cardsOn(surface: HTMLElement | null): Map<string | undefined, HTMLElement> {
  const cards =
    surface?.querySelectorAll<HTMLElement>(":is(.mc-hand, .mc-tableau, .mc-pile) [data-card]") ?? [];
  return new Map([...cards].map((card) => [card.dataset.card, card]));
}

function anchor(surface: HTMLElement, spot: Spot): Element | null {
  return surface.querySelector(typeof spot === "number" ? `[data-seat="${spot}"] .mc-backs` : `.mc-${spot}`);
}

/** Animates, in `overlay`, a copy of each card that the latest events moved, and hides the real one until it lands. */
export function useCardAnimations(
  { latestEvents, view, secrets }: MatchProps,
  surface: Layer,
  overlay: Layer,
): void {
  const still = reducedMotion.value || latestEvents.events.length === 0;
  // Measured while rendering, because only then does the page still show where the cards were.
  const before = useMemo(
    () =>
      new Map(
        still ? [] : [...cardsOn(surface.current)].map(([id, card]) => [id, card.getBoundingClientRect()]),
      ),
    [latestEvents.id],
  );

  useLayoutEffect(() => {
    const [table, layer] = [surface.current, overlay.current];
    if (still || document.hidden || !table || !layer) return;
    const after = cardsOn(table);
    const hands = view.board.players.map(
      (_, seat) => (secrets?.[seat] ?? (seat === view.seat ? view.secret : undefined))?.hand,
    );
    const deckWidth = anchor(table, "deck")?.clientWidth ?? 0;
    let start = 0;
    for (const event of latestEvents.events) {
      const movements = movementsOf(event, hands);
      const stagger = Math.min(STAGGER_MS, LAUNCH_MS / movements.length);
      const duration = event.type === "asked" ? ASK_MS : FLIGHT_MS;
      for (const movement of movements) {
        const landing = after.get(movement.card);
        const known = movement.from === "deck" ? undefined : before.get(movement.card);
        const from = known ?? anchor(table, movement.from)?.getBoundingClientRect();
        const to = (landing ?? anchor(table, movement.to))?.getBoundingClientRect();
        if (!from || !to) continue;
        fly(layer, movement, [from, to], deckWidth, { delay: start, duration });
        landing?.animate({ opacity: [0, 0] }, start + duration);
        start += stagger;
      }
      if (movements.length > 0) start += FLIGHT_MS / 2;
    }
  }, [latestEvents.id]);
}

function fly(
  layer: HTMLElement,
  { card }: CardMovement,
  ends: readonly [DOMRect, DOMRect],
  width: number,
  timing: EffectTiming,
): void {
  const origin = layer.getBoundingClientRect();
  const copy = layer.appendChild(document.createElement("span"));
  copy.style.width = `${width}px`;
  render(card ? <CardFace id={card} /> : <CardBack />, copy);
  const [from, to] = ends.map((rect) => ({
    translate: `calc(${rect.x + rect.width / 2 - origin.x}px - 50%) calc(${rect.y + rect.height / 2 - origin.y}px - 50%)`,
    scale: Math.min(rect.width, rect.height) / width,
    visibility: "visible",
  }));
  // A face swells in mid-air, so that it can be read even between two small spots.
  const middle = { scale: card ? 1.1 : 0.7 };
  const flight = copy.animate([{ ...from }, middle, { ...to }], { ...timing, easing: "ease-in-out" });
  const land = (): void => {
    render(null, copy);
    copy.remove();
  };
  flight.finished.then(land, land);
}
