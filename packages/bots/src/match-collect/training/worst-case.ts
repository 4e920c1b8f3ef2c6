/** Times the hard bot on hands far larger than play produces. Usage: node worst-case.ts */
import { seatView, seededRandom, shuffled, startMatch } from "@matchtable/rules";
import { DECK } from "@matchtable/rules/deck";
import { matchCollect, type PlayerView, playerAt } from "@matchtable/rules/match-collect";
import { advise } from "../hard/advice.ts";

const HAND_SIZES = [13, 16, 20, 25];
const HANDS = 200;
const PILE = 20;

const random = seededRandom("worst case");
const terms = { options: matchCollect.options.parse({ youngest: 0 }), seats: 2, people: [] };
const dealt = seatView(matchCollect, startMatch(matchCollect, terms, new Uint8Array(32), 0).state, 0);

/** Just after the draw, with every meld still in hand and a long pile to search. */
function holding(handSize: number): PlayerView {
  const deck = shuffled(DECK, random).map(({ id }) => id);
  const [hand, pile] = [deck.splice(0, handSize), deck.splice(0, PILE)];
  const players = dealt.board.players.with(0, { ...playerAt(dealt.board, 0), handSize });
  const deckSize = deck.length - playerAt(dealt.board, 1).handSize;
  return {
    seat: 0,
    secret: { hand, shown: [] },
    board: { ...dealt.board, phase: "ask", pile, players, deckSize },
  };
}

/** Processor time in milliseconds. The least of three tries leaves out garbage collection and compiling. */
function cost(view: PlayerView): number {
  const tries = [1, 2, 3].map(() => {
    const start = process.cpuUsage();
    advise(view, []);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...tries);
}

for (let warming = 0; warming < HANDS; warming++) cost(holding(HAND_SIZES[0] as number));
for (const size of HAND_SIZES) {
  const times = Array.from({ length: HANDS }, () => cost(holding(size))).sort((a, b) => a - b);
  console.log(
    `${size} cards: median ${times[HANDS / 2]?.toFixed(2)} ms, worst ${times.at(-1)?.toFixed(2)} ms`,
  );
}
