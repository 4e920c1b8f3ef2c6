/** Learns the hard bot's weights from nothing. Usage: node train.ts ROUNDS FILE */
import { writeFileSync } from "node:fs";
import { pick, seatView, seededRandom, startMatch } from "@matchtable/rules";
import { matchCollect } from "@matchtable/rules/match-collect";
import { CardMemory } from "../hard/card-memory.ts";
import { LAYERS, type Network, networkOf } from "../hard/network.ts";
import { STAGES, situationOf } from "../hard/situation.ts";
import { encode } from "../hard/value.ts";
import { type Example, Learner, uniform } from "./learner.ts";
import { practise } from "./practice.ts";

const HIDDEN_UNITS = 40;
const REMEMBERED = 200_000;
const BATCH = 128;
const ROUNDS_PER_REPORT = 5000;

const [rounds, file] = [Number(process.argv[2]), process.argv[3]];
if (!(rounds > 0) || !file) throw new Error("Usage: node train.ts ROUNDS FILE");
const random = seededRandom("training");

function untrained(): Network {
  const terms = { options: matchCollect.options.parse({}), seats: 2, people: [] };
  const { state } = startMatch(matchCollect, terms, new Uint8Array(32), 0);
  const situation = situationOf(seatView(matchCollect, state, 0), new CardMemory(0));
  const sizes = {
    bias: HIDDEN_UNITS,
    table: situation.surroundings.length * HIDDEN_UNITS,
    own: encode(situation, situation.now).inputs.length * HIDDEN_UNITS,
    heads: STAGES.length * (HIDDEN_UNITS + 1),
  };
  // Every stage starts with the same output, so that they share hidden units from the first.
  const head = Array.from({ length: HIDDEN_UNITS + 1 }, () => 0.2 * uniform(random));
  return networkOf((name) =>
    name === "heads"
      ? STAGES.flatMap(() => head)
      : Array.from({ length: sizes[name] }, () => 0.15 * uniform(random)),
  );
}

const learner = new Learner(untrained());
const remembered: Example[] = [];
let [seen, leads] = [0, 0];
for (let round = 1; round <= rounds; round++) {
  const remaining = 1 - round / rounds;
  const { examples, lead } = practise(learner.network, 1 + 4 * remaining ** 2, random);
  leads += lead;
  for (const example of examples) remembered[seen++ % REMEMBERED] = example;
  if (seen > BATCH) {
    const batch = Array.from({ length: BATCH }, () => pick(remembered, random));
    learner.learn(batch, 0.00003 + 0.002 * remaining ** 2);
  }
  if (round % ROUNDS_PER_REPORT === 0 || round === rounds) {
    const rounded = LAYERS.map((name) => [
      name,
      [...learner.network[name]].map((weight) => +weight.toFixed(3)),
    ]);
    writeFileSync(file, JSON.stringify(Object.fromEntries(rounded)));
    console.error(
      `${round} rounds: ${(leads / (round % ROUNDS_PER_REPORT || ROUNDS_PER_REPORT)).toFixed(1)} points a round ahead`,
    );
    leads = 0;
  }
}
