import { type CardId, DECK } from "../deck.ts";
import type { Env, Seat, Step, Terms } from "../game.ts";
import { shuffled } from "../random.ts";
import { announce, type Draft, transition } from "../transition.ts";
import type { Ending } from "./events.ts";
import { changePlayer, refill, secretOf, setDeck } from "./hands-and-deck.ts";
import { handSizeFor, type Options, reshufflesAt, targetFor } from "./options.ts";
import { isDecided, leaders, nextStarter, tally } from "./scoring.ts";
import type { Board, MatchCollect, Player } from "./types.ts";

export const MAX_TURNS = 400;

const CARD_IDS = DECK.map((card) => card.id);

function seated({ scores, total }: Pick<Player, "scores" | "total">, handSize: number): Player {
  return { handSize, melds: [], wonders: [], sheltered: false, scores, total, ready: false };
}

export function setup({ options, seats }: Terms<Options>, env: Env): Step<MatchCollect> {
  const { youngest = -1 } = options;
  const starter = youngest >= 0 && youngest < seats ? youngest : env.random.below(seats);
  const board: Board = {
    target: targetFor(options, seats),
    reshuffle: reshufflesAt(options, seats),
    quickRounds: options.quickRounds,
    round: 0,
    starter,
    active: starter,
    phase: "draw",
    deckSize: 0,
    pile: [],
    players: Array.from({ length: seats }, () => seated({ scores: [], total: 0 }, 0)),
    laid: [],
  };
  const undealt = { board, secrets: [], deck: [], turn: 0, turnsThisRound: 0 };
  return transition<MatchCollect>(undealt, env, (draft) => deal(draft, starter));
}

/** Each seat in order takes its whole hand off the shuffled deck, and the next card starts the pile. */
function deal(draft: Draft<MatchCollect>, starter: Seat): void {
  const { state } = draft;
  const { summary: _, ...board } = state.board;
  const handSize = handSizeFor(board.players.length);
  const deck = shuffled(CARD_IDS, draft.random);
  state.secrets = board.players.map(() => ({ hand: deck.splice(0, handSize), shown: [] }));
  const top = deck.shift() as CardId;
  const round = board.round + 1;
  const players = board.players.map((player) => seated(player, handSize));
  state.board = { ...board, round, starter, active: starter, phase: "draw", pile: [top], players };
  setDeck(draft, deck);
  state.turn++;
  state.turnsThisRound = 0;
  announce(draft, { type: "dealt", round, starter, handSize, top });
}

/** Ends the active player's turn. Unless that ends the round, `next` starts one. */
export function endTurn(draft: Draft<MatchCollect>, next: Seat, wentOut: boolean): void {
  draft.state.turn++;
  draft.state.turnsThisRound++;
  const ending = wentOut ? "went-out" : runOut(draft);
  if (ending) {
    scoreRound(draft, ending);
  } else {
    draft.state.board.active = next;
    draft.state.board.phase = "draw";
  }
}

function runOut(draft: Draft<MatchCollect>): Ending | undefined {
  if (draft.state.turnsThisRound >= MAX_TURNS) return "turn-limit";
  refill(draft, 1);
  return draft.state.deck.length === 0 ? "deck-ran-out" : undefined;
}

function scoreRound(draft: Draft<MatchCollect>, ending: Ending): void {
  const { board } = draft.state;
  const tallies = board.players.map((player, seat) => {
    const left = secretOf(draft.state, seat).hand;
    return { ...tally(player, left, ending === "went-out" && seat === board.active), left };
  });
  const scores = tallies.map(({ score }) => score);
  board.summary = { ending, tallies };
  board.players = board.players.map((player, seat) => {
    const score = scores[seat] as number;
    return { ...player, scores: [...player.scores, score], total: player.total + score };
  });
  board.phase = "summary";
  announce(draft, { type: "scored", seat: board.active, round: board.round, ending, scores });
  if (ending === "stopped" || isDecided(board)) finish(draft);
}

function finish(draft: Draft<MatchCollect>): void {
  const { board } = draft.state;
  board.phase = "over";
  announce(draft, { type: "won", winners: leaders(board.players) });
}

/** Ends the match early. A round in play is scored as if the deck had run out. */
export function stop(draft: Draft<MatchCollect>): void {
  const { state } = draft;
  state.turn++;
  if (state.board.summary) {
    finish(draft);
    return;
  }
  // The cards that a Guide is showing are in no hand yet.
  setDeck(draft, [...secretOf(state, state.board.active).shown, ...state.deck]);
  state.secrets = state.secrets.map(({ hand }) => ({ hand, shown: [] }));
  const { taken: _, ...board } = state.board;
  state.board = { ...board, laid: [] };
  scoreRound(draft, "stopped");
}

export function getReady(draft: Draft<MatchCollect>, seat: Seat): void {
  changePlayer(draft, seat, { ready: true });
  announce(draft, { type: "ready", seat });
  if (draft.state.board.players.every((player) => player.ready)) deal(draft, nextStarter(draft.state.board));
}
