import type { CardId } from "../deck.ts";
import type { Env, Game, Hindsight, Progress, Seat, Status, Step } from "../game.ts";
import type { Refusal } from "../refusal.ts";
import { type Draft, transition } from "../transition.ts";
import { secretOf } from "./hands-and-deck.ts";
import { check } from "./legal.ts";
import { availableLays, GUIDE, owedCard } from "./move-kinds.ts";
import { type Move, moveSchema } from "./moves.ts";
import { moveSeats, optionsSchema } from "./options.ts";
import type { Lay } from "./possible-melds.ts";
import { refusal } from "./refusals.ts";
import { getReady, setup, stop } from "./round.ts";
import { leaders } from "./scoring.ts";
import { ask, discard, draw, meld, takeBack } from "./turn.ts";
import type { Board, MatchCollect, PlayerView, State } from "./types.ts";
import { keep, playWonder } from "./wonders.ts";

function copyOf(state: State): State {
  return { ...state, board: { ...state.board } };
}

function apply(draft: Draft<MatchCollect>, seat: Seat, move: Move): void {
  if (move.type === "draw") draw(draft, move);
  else if (move.type === "discard") discard(draft, move);
  else if (move.type === "meld") meld(draft, move);
  else if (move.type === "ask") ask(draft, move);
  else if (move.type === "takeBack") takeBack(draft);
  else if (move.type === "keep") keep(draft, move);
  else if (move.type === "ready") getReady(draft, seat);
  else playWonder(draft, move);
}

function play(state: State, seat: Seat, move: Move, env: Env): Step<MatchCollect> | Refusal {
  const secret = state.secrets[seat];
  if (!secret) return refusal("not-seated.in-match");
  return (
    check({ board: state.board, seat, secret }, move) ??
    transition<MatchCollect>(copyOf(state), env, (draft) => apply(draft, seat, move))
  );
}

function status({ board, turn }: State): Status {
  const { phase, players } = board;
  if (phase === "over")
    return { over: true, turn, scores: players.map((player) => player.total), winners: leaders(players) };
  if (phase !== "summary") return { over: false, turn, awaiting: [board.active] };
  const awaiting = players.flatMap((player, seat) => (player.ready ? [] : [seat]));
  return { over: false, turn, awaiting, pause: true };
}

export function meldMove({ cards, onto }: Pick<Lay, "cards" | "onto">): Move {
  return onto === undefined ? { type: "meld", cards } : { type: "meld", cards, onto };
}

/** Changes an absent player's hand as little as it can: it draws a card and throws the newest. */
function fallback(view: PlayerView): Move {
  const { board, secret } = view;
  if (board.summary) return { type: "ready" };
  if (board.phase === "draw") return { type: "draw", from: "deck" };
  if (board.phase === "guide") return { type: "keep", cards: secret.shown.slice(0, GUIDE.keeps) };
  const owed = owedCard(board) && availableLays(view)[0];
  return owed ? meldMove(owed) : { type: "discard", card: secret.hand.at(-1) as CardId };
}

function lookBack(now: State, then: State): Hindsight {
  return then.board.round < now.board.round || now.board.summary ? "hands" : "board";
}

function progress({ players, target }: Board): Progress {
  const scores = players.map((player) => player.total);
  return { scores, done: Math.min(1, Math.max(0, ...scores) / target) };
}

export const matchCollect: Game<MatchCollect> = {
  id: "match-collect",
  revision: 1,
  seats: { min: 2, max: 4 },
  playsSlowly: true,
  options: optionsSchema,
  move: moveSchema,
  // Whoever plays it as the normal bot would asks, melds, plays a Messenger and goes out on their second turn.
  lesson: { seats: 2, seed: "834fe5a4bd273f7b9393bc8be08f87746ac7eec4cd86f0574687307d90a6da2c" },
  moveSeats,
  progress,
  setup,
  check,
  play,
  status,
  end: (state, env) => transition(copyOf(state), env, stop),
  board: (state) => state.board,
  secret: secretOf,
  fallback,
  lookBack,
};
