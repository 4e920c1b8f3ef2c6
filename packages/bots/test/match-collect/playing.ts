import { commitmentTo, matchKey, RECORD_FORMAT, RECORD_VERSION, seededRandom } from "@matchtable/rules";
import { matchCollect } from "@matchtable/rules/match-collect";
import { matchCollectStrategy } from "../../src/match-collect/index.ts";
import { playOut } from "../../src/play-out.ts";

/** Match number `index` between bots, each given as a level or as a function of the view. */
export function played(players, index, given = {}) {
  const seed = index.toString(16).padStart(64, "0");
  const options = matchCollect.options.parse(given);
  const contributions = players.map(() => null);
  const bots = players.map((level, seat) =>
    typeof level === "function"
      ? { choose: level }
      : matchCollectStrategy.create({ level, seat, random: seededRandom(`${index} ${seat}`) }),
  );
  const terms = { options, seats: players.length, people: [] };
  const steps = [...playOut(matchCollect, terms, matchKey(seed, contributions), bots)];
  const { scores, winners } = matchCollect.status(steps.at(-1).match.state);
  const record = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: matchCollect.id,
    revision: matchCollect.revision,
    options,
    seats: players.map((_, seat) => ({ name: `Seat ${seat}` })),
    commitment: commitmentTo(seed),
    seed,
    contributions,
    startedAt: 0,
    actions: steps.slice(1).map(({ action }) => action),
    result: { scores, winners },
  };
  return { record, matches: steps.map(({ match }) => match) };
}

export function range(count) {
  return [...Array(count).keys()];
}

/** How many of so many two-player matches the first level wins. */
export function wins(level, rival, matches) {
  return range(matches).filter((index) => played([level, rival], index).record.result.winners.includes(0))
    .length;
}
