import { heardBy, isRefusal, type Match, type MatchRecord, type Seat, seatView } from "@matchtable/rules";
import type { CardId, Place } from "@matchtable/rules/deck";
import {
  askablePlaces,
  type Lay,
  type MatchCollect,
  type Move,
  matchCollect,
  owedCard,
  type PlayerView,
  playerAt,
  tally,
  whyNot,
  without,
} from "@matchtable/rules/match-collect";
import { replayRecord } from "@matchtable/rules/replay";
import { askWorth } from "./ask-worth.ts";
import { bestGain, bestMelds, gainOf, richestMelds, wayOut } from "./best-melds.ts";
import { CardMemory } from "./hard/card-memory.ts";
import { meldsOf } from "./usefulness.ts";

type MistakeKind =
  /** On their last turn of a round, `lays` would have scored `points` more than what they laid. */
  | { readonly kind: "better-meld"; readonly lays: readonly Lay[] }
  /** `lays` was worth `points` more than what they laid and could still lay afterwards, together. */
  | { readonly kind: "melded-worse"; readonly lays: readonly Lay[] }
  /** They never used that round's ask. `points` is an expectation, and `chance` a percentage. */
  | { readonly kind: "unused-ask"; readonly place: Place; readonly chance: number }
  /** Their hand could meld `points` more with the card than without it. */
  | { readonly kind: "meldable-discard"; readonly card: CardId; readonly lays: readonly Lay[] };

/** `action` is how many of the record's actions came before the choice. */
export type Mistake = MistakeKind & {
  readonly action: number;
  readonly round: number;
  readonly points: number;
};

/** One of the reviewed seat's moves, with all that it could see. */
interface Decision {
  readonly action: number;
  readonly view: PlayerView;
  readonly move: Move;
  readonly asks: readonly Mistake[];
}

const MOST_MISTAKES = 5;

const costliestFirst = (a: Mistake, b: Mistake): number => b.points - a.points || a.action - b.action;
const meldPoints = ({ board, seat }: PlayerView): number => tally(playerAt(board, seat), []).melds;

/** A player's own mistakes in a finished match, costliest first. Throws if the record does not replay. */
export function review(record: MatchRecord, seat: Seat): Mistake[] {
  const byOthers = new Set(record.byOthers);
  const mistakes = roundsOf(record, seat).flatMap((turns) => {
    const decisions = turns.flat();
    const asked = decisions.some(({ move }) => move.type === "ask");
    const ownTurns = turns.filter((turn) => !turn.some(({ action }) => byOthers.has(action)));
    const asks = asked ? [] : ownTurns.flat().flatMap(({ asks }) => asks);
    // One mistake can be described in several ways, so each turn gives only its costliest.
    const byTurn = ownTurns.map((turn) => [
      ...meldMistakes(turn, turn === turns.at(-1)),
      ...discardMistakes(turn),
    ]);
    return [asks, ...byTurn].flatMap((rivals) => rivals.toSorted(costliestFirst).slice(0, 1));
  });
  return mistakes
    .filter(({ points }) => points > 0)
    .sort(costliestFirst)
    .slice(0, MOST_MISTAKES);
}

/** The seat's decisions, by round and then by turn. */
function roundsOf(record: MatchRecord, seat: Seat): Decision[][][] {
  if (record.game !== matchCollect.id) throw new Error("Only Match & Collect can be reviewed.");
  const memory = new CardMemory(seat);
  const rounds: Decision[][][] = [];
  let action = -1;
  const last = replayRecord(record, (position) => {
    const { game, state, events } = position as Match<MatchCollect>;
    const next = record.actions[++action];
    memory.hear(events.map((told) => heardBy(told, seat)));
    if (!next || !("move" in next) || next.seat !== seat || state.board.summary) return;
    const move = next.move as Move;
    const view = seatView(game, state, seat);
    const { round } = view.board;
    const asks = askablePlaces(view).map(
      (place): Mistake => ({ kind: "unused-ask", action, round, place, ...askWorth(view, memory, place) }),
    );
    rounds[round] ??= [];
    if (move.type === "draw") rounds[round].push([]);
    rounds[round].at(-1)?.push({ action, view, move, asks });
  });
  if (isRefusal(last)) throw new Error(last.error.message);
  // A round that was cut short gave nobody their last chance to ask or meld.
  const { summary, round } = (last as Match<MatchCollect>).state.board;
  return summary?.ending === "stopped" ? rounds.slice(0, round) : rounds;
}

function meldMistakes(turn: readonly Decision[], isLast: boolean): Mistake[] {
  const open = turn.filter(({ view }) => !whyNot(view, "meld"));
  const [first, last] = [open.findLast(({ view }) => view.board.laid.length === 0), open.at(-1)];
  if (!first || !last) return [];
  const { action, view } = first;
  const [hand, melds, using] = [view.secret.hand, meldsOf(view), owedCard(view.board)];
  const end = turn.at(-1) as Decision;
  // Melds that would have given up going out are not plainly better.
  const wentOut = end.move.type === "discard" && end.view.secret.hand.length === 1;
  const lays = wentOut
    ? wayOut(hand, melds, using)
    : bestMelds(hand, melds, { perCard: 0, goingOut: 0, using });
  if (!lays) return [];
  const short = gainOf(lays) - (meldPoints(last.view) - meldPoints(view));
  const mistake = { action, round: view.board.round, lays };
  if (isLast) return [{ ...mistake, kind: "better-meld", points: short }];
  return [
    { ...mistake, kind: "melded-worse", points: short - bestGain(last.view.secret.hand, meldsOf(last.view)) },
  ];
}

function discardMistakes(turn: readonly Decision[]): Mistake[] {
  const { action, view, move } = turn.at(-1) as Decision;
  if (move.type !== "discard") return [];
  const { card } = move;
  const best = richestMelds(view.secret.hand, meldsOf(view));
  const points = gainOf(best) - bestGain(without(view.secret.hand, [card]), meldsOf(view), true);
  const lays = best.filter(({ cards }) => cards.includes(card));
  return [{ kind: "meldable-discard", action, round: view.board.round, points, card, lays }];
}
