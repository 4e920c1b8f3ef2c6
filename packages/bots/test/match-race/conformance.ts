import { pick, shuffled } from "@matchtable/rules";
import { check } from "@matchtable/rules/match-race";
import { numbered } from "@matchtable/testing/positions/match-mastery";

const packOf = (pairs) => ({ title: "Test", pairs });
const tangled = numbered(14).map((_, index) => ({ name: `${index % 9}`, meaning: `${index % 5}` }));

function offered(view, random) {
  const { names, meanings } = view.secret;
  const pairs = names.map((name) => ({ type: "pair", name, meaning: pick(meanings, random) }));
  return [{ type: "ready" }, ...pairs].filter((move) => !check(view, move));
}

/** Changes which name has which meaning, what is still to come, and what the others have in front of them. */
function rearrange(state, viewer, random) {
  const others = shuffled(state.pairs, random);
  const pairs = state.pairs.map(({ name }, index) => ({ ...others[index], name }));
  const runners = state.runners.map((runner, seat) => ({
    ...runner,
    waiting: shuffled(runner.waiting, random),
    secret:
      seat === viewer ? runner.secret : { ...runner.secret, meanings: shuffled(state.meanings, random) },
  }));
  return { ...state, pairs, runners };
}

export const specs = [
  {
    cards: ({ runners }) =>
      runners.flatMap(({ waiting, inFront, cleared }, seat) =>
        [...waiting, ...inFront, ...cleared].map((pair) => `${seat} ${pair}`),
      ),
    offered,
    rearrange,
    tables: [
      { seats: 1, pack: packOf(numbered(40)), people: [0], options: { seconds: 0 } },
      { seats: 8, pack: packOf(numbered(10)), people: [0, 1, 2], options: { seconds: 30 } },
      { seats: 3, pack: packOf(tangled) },
    ],
  },
];
