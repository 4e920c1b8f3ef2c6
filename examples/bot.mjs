// node bot.mjs URL [CODE]
// Joins the table with that code. With no code it opens a table of its own and plays one of the server's bots.
import { strategyFor } from "matchtable/bots";
import { Api, randomHex, TableClient } from "matchtable/client";
import { seededRandom } from "matchtable/rules";

const [url = "http://localhost:2567", code] = process.argv.slice(2);
const api = new Api(url);
const [name, password] = ["Example", process.env.SERVER_PASSWORD];
const client = await TableClient.connect(
  api,
  await (code ? api.join(code, { name }) : api.create({ name, game: "match-collect", password })),
);
console.log(`Seated at ${client.code}`);
if (!code) {
  await client.send({ type: "addBot" });
  await client.send({ type: "start" });
}
await client.until(() => client.state.status !== "lobby");
const { seat } = client;
if (seat === undefined) throw new Error("The match started without this bot.");

// Put a strategy of your own here: `choose` takes the seat's view and returns a move.
const bot = strategyFor(client.state.game).create({
  level: "normal",
  seat,
  random: seededRandom(randomHex(8)),
});
client.subscribe((events) => events.length > 0 && client.seatView && bot.see?.(client.seatView, events));

const over = () => client.state.status !== "playing";
for (;;) {
  await client.until(() => over() || client.state.awaiting.includes(seat));
  if (over() || !client.seatView) break;
  const reply = await client.play(bot.choose(client.seatView));
  if (!reply.ok && reply.error.code !== "stale-turn") throw new Error(reply.error.message);
}

const { seats, result } = client.state;
for (const [index, { name }] of seats.entries()) console.log(`${name}: ${result?.scores[index]}`);
client.close();
