import { onTestFinished } from "vitest";
import { reach } from "./play.ts";
import { accepted } from "./test-server.ts";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A started slow match, in which the host is seat 0. In Match & Collect the host plays first. */
export async function slowTable(
  server,
  { people = 2, bots = 0, turnSeconds = 0, game = "match-collect" } = {},
) {
  const host = await server.create({
    game,
    options: game === "match-collect" ? { youngest: 0 } : { pairs: 10 },
  });
  const players = [host];
  while (players.length < people)
    players.push(await server.join(host.code, { name: `Player ${players.length}` }));
  for (let bot = 0; bot < bots; bot++) await accepted(host.send({ type: "addBot" }));
  await accepted(host.send({ type: "setSettings", settings: { slow: true, turnSeconds } }));
  await host.until(() => host.state.seats.filter((seat) => seat.contributed).length === people);
  await reach(players, await accepted(host.send({ type: "start" })));
  return players;
}

/** A whole turn of Match & Collect, in two moves. */
export async function takeTurn(player) {
  await player.until(() => player.state.awaiting.includes(player.seat));
  await reach([player], await accepted(player.play({ type: "draw", from: "deck" })));
  await reach(
    [player],
    await accepted(player.play({ type: "discard", card: player.view.secret.hand.at(-1) })),
  );
}

/** Lets the current test move this process's wall clock forward. */
export function movableClock() {
  const real = Date.now;
  let ahead = 0;
  // Not a spy, which would record every call.
  Date.now = () => real() + ahead;
  onTestFinished(() => {
    Date.now = real;
  });
  return {
    skip(ms: number) {
      ahead += ms;
    },
    skipTo(time: number) {
      ahead = time - real();
    },
  };
}
