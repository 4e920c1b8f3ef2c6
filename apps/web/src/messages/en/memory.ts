import type { Ending, Mode } from "@matchtable/rules/memory";

/** A player's name, or undefined for the reader. */
type Who = string | undefined;

const modes = { colour: "Colour", symbol: "Symbol", location: "Location" } satisfies Record<Mode, string>;
const traits = { colour: "colour", symbol: "symbol", location: "place" } satisfies Record<Mode, string>;
const ordinal = (nth: number): string => (nth === 3 ? "third" : "fourth");
const count = (amount: number, noun: string): string => `${amount || "no"} ${noun}${amount === 1 ? "" : "s"}`;
const score = (points: number): string => points.toLocaleString("en").replace("-", "−");

export const memory = {
  modes,
  score,
  gain: (points: number): string => `+${points}`,
  time: (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,

  board: {
    label: "Cards",
    keys: "Arrow keys move, Enter flips. C, S and L pick a mode; H is Hint and P is Peek.",
    slot: (row: number, column: number, holds: string): string => `Row ${row}, column ${column}: ${holds}`,
    faceDown: "face down",
    cleared: "cleared",
    hinted: (card: string, mode: Mode): string => `${card}, in the ${traits[mode]} pair`,
  },

  controls: {
    mode: "Match mode",
    hint: "Hint",
    peek: "Peek",
    left: (amount: number): string => `${amount} left`,
    start: "Show the cards",
    ready: "I’m ready",
    loading: "Fetching the pictures…",
    accept: "Try for it",
    stakes: (gain: number, risk: number): string => `+${gain} if right, −${risk} if wrong`,
    decline: "No thanks",
    keep: "Keep my points",
  },

  intro: {
    title: "One good look",
    look: (seconds: number): string => `Every card shows for ${seconds} seconds.`,
    flip: "Then flip pairs that share what your mode asks for.",
    miss: (penalty: number): string => `A miss costs ${penalty}. You may switch mode after the first card.`,
  },

  prompt: {
    getReady: "Get ready…",
    waiting: "Waiting for everyone to be ready…",
    preview: "Remember all you can!",
    first: "Flip a card.",
    yourTurn: "Your turn. Flip a card.",
    second: (mode: Mode): string => `Now find the same ${traits[mode]}, or switch mode.`,
    theirTurn: (name: string, mode: Mode): string => `${name} is playing in ${modes[mode]} mode.`,
    offer: (nth: number, place: string): string => `Try for the ${ordinal(nth)} ${place} card?`,
    theirOffer: (name: string, nth: number, place: string): string =>
      `${name} may try for the ${ordinal(nth)} ${place} card.`,
    bonus: (nth: number, place: string): string => `Flip the ${ordinal(nth)} ${place} card.`,
    theirBonus: (name: string, nth: number, place: string): string =>
      `${name} is after the ${ordinal(nth)} ${place} card.`,
    hint: (pairs: readonly Mode[]): string =>
      `Here is ${pairs.map((mode) => `a ${traits[mode]} pair`).join(" and ")}.`,
    theirLook: (name: string, look: string): string => `${name} is using a ${look}.`,
  },

  endings: {
    "all-matched": "Every card is matched!",
    "no-more-matches": "That was the last match on the board.",
  } satisfies Record<Ending, string>,

  events: {
    dealt: (size: number): string => `${size} cards are laid face down.`,
    ready: (who: Who): string => (who ? `${who} is ready.` : "You are ready."),
    preview: "All the cards are showing.",
    begun: (who: Who): string => `The cards turn over. ${who ? `${who} starts` : "You start"}.`,
    matched: (who: Who, mode: Mode, points: number): string =>
      `${who ?? "You"} found a ${modes[mode]} match: +${points}.`,
    missed: (who: Who, penalty: number): string => `No match${who ? ` for ${who}` : ""}: −${penalty}.`,
    nearMiss: (who: Who, alike: readonly Mode[], mode: Mode, penalty: number): string =>
      `Same ${alike.map((other) => traits[other]).join(" and ")}, but ${who ? `${who} was` : "you were"} in ${modes[mode]} mode: −${penalty}.`,
    offered: (nth: number, place: string, gain: number, risk: number): string =>
      `Bonus offer: the ${ordinal(nth)} ${place} card wins ${gain}, and a wrong card loses ${risk}.`,
    accepted: (who: Who): string => `${who ?? "You"} went for the bonus.`,
    declined: (who: Who): string => `${who ?? "You"} passed on the bonus.`,
    bonusWon: (who: Who, nth: number, place: string, gain: number): string =>
      `${who ?? "You"} found the ${ordinal(nth)} ${place} card: +${gain}.`,
    bonusLost: (who: Who, nth: number, place: string, risk: number): string =>
      `${who ?? "You"} missed the ${ordinal(nth)} ${place} card: −${risk}.`,
    cleared: (cards: readonly string[]): string => `Cleared: ${cards.join("; ")}.`,
    looked: (who: Who, look: string): string => `${who ?? "You"} used a ${look}.`,
  },

  stats: {
    title: "Statistics",
    player: "Player",
    score: "Score",
    attempts: "Attempts",
    matches: "Matches",
    accuracy: "Accuracy",
    percent: (percent: number | undefined): string => (percent === undefined ? "–" : `${percent}%`),
    time: "Time",
    best: "Your best",
    resources: (hints: number, peeks: number): string => `${count(hints, "Hint")}, ${count(peeks, "Peek")}`,
  },

  options: {
    size: "Board",
    cards: (size: number): string => `${size} cards`,
    resources: (hints: number, peeks: number): string =>
      `Each player gets ${count(hints, "Hint")} and ${count(peeks, "Peek")}.`,
  },

  afterword: {
    perfect: "A perfect board!",
    isBest: (size: number): string => `That is your best score on ${size} cards.`,
    best: (size: number, best: number): string => `Your best on ${size} cards is ${score(best)}.`,
    possible: (perfect: number): string => `A perfect board scores ${score(perfect)}.`,
    left: "Left on the board",
  },
};
