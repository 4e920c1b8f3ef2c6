/** The promises that every game keeps. `conformance.test.ts` holds each registered game to them. */
import {
  type Action,
  advance,
  BOT_LEVELS,
  type Game,
  type GameTypes,
  isRefusal,
  type Match,
  matchKey,
  matchStatus,
  type Pack,
  pick,
  type Random,
  type Seat,
  type SeatView,
  seatView,
  seededRandom,
  shuffled,
  startMatch,
} from "@matchtable/rules";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Bot, Strategy } from "../src/bot.ts";
import { playOut } from "../src/play-out.ts";

export interface Conformance<T extends GameTypes> {
  /** Tells a game's second spec from its first. */
  readonly title?: string;
  readonly game: Game<T>;
  readonly strategy: Strategy<T>;
  /** Each is played `runs` times. `options` is parsed by the game. */
  readonly tables: readonly { seats: number; options?: object; people?: Seat[]; pack?: Pack }[];
  /** Two unless given. */
  readonly runs?: number;
  /** Every card, wherever it lies, in any order. */
  cards(state: T["state"]): readonly (string | number)[];
  /** Moves that the view's functions offer, or a sample of them. Asked of every seat, awaited or not. */
  offered(view: SeatView<T>, random: Random): readonly T["move"][];
  /** A copy of the state with the cards that `viewer` cannot see shuffled. A spectator has no seat. */
  rearrange(state: T["state"], viewer: Seat | undefined, random: Random): T["state"];
}

const topScorers = (scores) => scores.flatMap((score, seat) => (score === Math.max(...scores) ? [seat] : []));

const MAX_STEPS = 20_000;
const MAX_FALLBACKS = 200;
/** The costlier checks look at about this many positions of each match. */
const SAMPLE = 120;

function freeze(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    for (const part of Object.values(Object.freeze(value))) freeze(part);
  return value;
}

function* leaves(value) {
  if (typeof value !== "object" || value === null) yield value;
  else for (const part of Object.values(value)) yield* leaves(part);
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function accepted<T extends GameTypes>(match: Match<T>, action: Action<T>): Match<T> {
  const next = advance(match, action);
  if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${next.error.code}`);
  return next;
}

/** Bots of every level, with one move in four chosen blindly from those offered. Every state is frozen. */
function play<T extends GameTypes>(spec: Conformance<T>, table: Conformance<T>["tables"][0], seed: string) {
  const { game, strategy } = spec;
  const random = seededRandom(seed);
  const terms = freeze({ people: [], ...table, options: game.options.parse(table.options ?? {}) });
  const seats = Array.from({ length: table.seats }, (_, seat) => seat);
  const bots = seats.map((seat): Bot<T> => {
    const bot = strategy.create({ level: pick(BOT_LEVELS, random), seat, random, pack: table.pack });
    const choose = (view) => {
      const offered = random.below(4) === 0 ? spec.offered(view, random) : [];
      return freeze(offered.length > 0 ? pick(offered, random) : bot.choose(view));
    };
    return { see: (view, events) => bot.see?.(view, events), pace: bot.pace, choose };
  });
  const key = matchKey(seed, []);
  const steps: { match: Match<T>; action?: Action<T>; at: number }[] = [];
  for (const { match, action } of playOut(game, terms, key, bots)) {
    freeze(match.state);
    if (steps.push({ match, action, at: action?.at ?? 0 }) > MAX_STEPS) throw new Error("It never ends.");
  }
  const sample = steps.slice(0, -1).filter(() => random.below(steps.length) < SAMPLE);
  return { terms, key, seats, steps, sample };
}

export function conforms<T extends GameTypes>(spec: Conformance<T>): void {
  const { game } = spec;
  const seeds = fc.noShrink(fc.stringMatching(/^[0-9a-f]{64}$/));
  const played = new Map<string, ReturnType<typeof play<T>>>();

  const always = (title: string, holds: (run: ReturnType<typeof play<T>>, random: Random) => void) =>
    it(title, async () => {
      for (const [index, table] of spec.tables.entries()) {
        const property = fc.property(seeds, (seed) => {
          const run = played.get(`${index} ${seed}`) ?? play(spec, table, seed);
          played.set(`${index} ${seed}`, run);
          holds(run, seededRandom(title + seed));
        });
        await fc.assert(property, { seed: index + 1, numRuns: spec.runs ?? 2 });
      }
    });

  describe(`${game.id} keeps the contract ${spec.title ?? ""}`, () => {
    always("plays to a result without changing its frozen input", ({ steps, seats }) => {
      const status = game.status(steps.at(-1).match.state);
      expect(status).toMatchObject({ over: true, scores: seats.map(() => expect.any(Number)) });
      expect(seats).toEqual(expect.arrayContaining(status.winners));
    });

    always("neither loses nor makes a card", ({ steps }) => {
      const counts = new Set(steps.map(({ match }) => [...spec.cards(match.state)].sort().join("\n")));
      expect([...counts]).toEqual([expect.stringMatching(/./)]);
    });

    always("replays its log to the same states and events, through JSON", ({ terms, key, steps }) => {
      let match = startMatch(
        game,
        { ...terms, options: game.options.parse(throughJson(terms.options)) },
        key,
        0,
      );
      for (const step of steps) {
        if (step.action) {
          const action = throughJson(step.action);
          if (action.move) action.move = game.move.parse(game.move.parse(action.move));
          match = accepted({ ...match, state: throughJson(match.state) }, action);
        }
        const [again, first] = [match, step.match].map(({ state, events }) => ({ state, events }));
        if (JSON.stringify(again) !== JSON.stringify(first)) expect(again).toEqual(first);
      }
    });

    always("tells of every step, in data that survives the wire", ({ steps, seats }) => {
      for (const { match } of steps) {
        expect(match.events.length).toBeGreaterThan(0);
        const events = match.events.flatMap(({ everyone, only }) => [everyone, ...Object.values(only ?? {})]);
        expect([...leaves(events)]).not.toContain(undefined);
        const view = [game.board(match.state), ...seats.map((seat) => game.secret(match.state, seat))];
        const unfit = (leaf) => leaf === null || (typeof leaf === "number" && !Number.isInteger(leaf));
        expect([...leaves(view)].filter(unfit)).toEqual([]);
      }
    });

    always("shows each deadline to some seat", ({ steps, seats }) => {
      for (const { match } of steps) {
        const shown = seats.flatMap((seat) => game.timer?.shownIn?.(seatView(game, match.state, seat)) ?? []);
        expect(Math.min(...shown)).toBe(game.timer?.due(match.state) ?? Number.POSITIVE_INFINITY);
      }
    });

    always("awaits a seat or a timer, and counts turns forward", ({ steps }) => {
      for (const [index, { match }] of steps.slice(0, -1).entries()) {
        const [now, next] = [game.status(match.state), game.status(steps[index + 1].match.state)];
        expect(now.awaiting.length > 0 || game.timer?.due(match.state) !== undefined).toBe(true);
        if (now.pause && next.pause) expect(next.turn).toBe(now.turn);
        else expect(next.turn).toBeGreaterThanOrEqual(now.turn);
      }
    });

    always("accepts every move that it offers", ({ sample, seats }, random) => {
      let tried = 0;
      for (const { match, at } of sample)
        for (const seat of seats)
          for (const move of spec.offered(seatView(game, match.state, seat), random)) {
            accepted(match, { at, seat, move: game.move.parse(move) });
            tried++;
          }
      expect(tried).toBeGreaterThan(0);
    });

    always("refuses in `play` exactly what `check` refuses", ({ steps, sample, seats }, random) => {
      const moves = steps.flatMap(({ action }) => action?.move ?? []);
      const verdicts = new Set();
      for (const { match, at } of [...sample, steps.at(-1)]) {
        const seat = pick(seats, random);
        const view = seatView(game, match.state, seat);
        for (const move of [...spec.offered(view, random), ...shuffled(moves, random).slice(0, 10)]) {
          const checked = game.check(view, move)?.error;
          expect(game.play(match.state, seat, move, { now: at, random }).error).toEqual(checked);
          verdicts.add(checked ? "refused" : "accepted");
        }
      }
      expect(verdicts.size).toBe(2);
    });

    always("ends any awaited seat's turn by repeating the fallback", ({ sample }) => {
      for (const { match: start, at } of sample) {
        const { turn, awaiting } = game.status(start.state);
        for (const seat of awaiting) {
          const waits = (status) => !status.over && status.turn === turn && status.awaiting.includes(seat);
          let match = start;
          for (let count = 0; count < MAX_FALLBACKS && waits(game.status(match.state)); count++)
            match = accepted(match, { at, seat, move: game.fallback(seatView(game, match.state, seat)) });
          expect(waits(game.status(match.state))).toBe(false);
        }
      }
    });

    always(
      "can be ended from any position, with every card kept and nothing more to play",
      ({ sample, seats }) => {
        for (const { match, at } of sample) {
          const ended = accepted(match, { at, end: true });
          const status = matchStatus(ended);
          expect(status).toMatchObject({ over: true, reason: "ended", winners: topScorers(status.scores) });
          expect(status.turn).toBeGreaterThan(game.status(match.state).turn);
          expect([...spec.cards(ended.state)].sort()).toEqual([...spec.cards(match.state)].sort());
          expect(ended.events.length).toBeGreaterThan(0);
          expect(game.timer?.due(ended.state)).toBeUndefined();
          expect([
            ...leaves([game.board(ended.state), seats.map((seat) => game.secret(ended.state, seat))]),
          ]).not.toContain(null);
        }
      },
    );

    always("lets no seat that has resigned win, in its result or its events", ({ steps, seats }) => {
      const { winners } = game.status(steps.at(-1).match.state);
      let { match } = steps[0];
      for (const resign of winners) match = accepted(match, { at: 0, resign });
      for (const { action } of steps.slice(1)) match = accepted(match, action);
      const status = matchStatus(match);
      const others = seats.filter((seat) => !winners.includes(seat));
      const best = Math.max(...others.map((seat) => status.scores[seat]));
      expect(status.winners).toEqual(others.filter((seat) => status.scores[seat] === best));
      for (const { everyone } of match.events)
        expect(everyone.winners ?? status.winners).toEqual(status.winners);
    });

    always("shows and refuses the same, however the hidden cards lie", ({ steps, sample, seats }, random) => {
      const moves = steps.flatMap(({ action }) => action?.move ?? []);
      let moved = 0;
      for (const { match, at } of sample) {
        const seat = pick([undefined, ...seats], random);
        const other = { ...match, state: spec.rearrange(match.state, seat, random) };
        if (JSON.stringify(other.state) !== JSON.stringify(match.state)) moved++;
        expect(game.board(other.state)).toEqual(game.board(match.state));
        if (seat === undefined) continue;
        expect(game.secret(other.state, seat)).toEqual(game.secret(match.state, seat));
        const probes = Array.from({ length: 10 }, () => ({ at, seat, move: pick(moves, random) }));
        const replies = (position) => probes.map((action) => advance(position, action).error);
        expect(replies(other)).toEqual(replies(match));
      }
      expect(moved).toBeGreaterThan(0);
    });
  });
}
