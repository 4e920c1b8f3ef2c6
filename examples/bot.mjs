// node bot.mjs URL [CODE]
// Joins the table with that code. With no code it opens a table of its own and plays one of the server's bots.
import { strategies } from "matchtable/bots";
import { Api, randomHex, TableClient } from "matchtable/client";
import { seededRandom } from "matchtable/rules";

const [url = "http://localhost:2567", code] = process.argv.slice(2);
const api = new Api(url);
const me = { name: "Example", game: "match-collect", password: process.env.SERVER_PASSWORD };
const client = await TableClient.connect(
  api,
  await (code ? api.join(code, { name: me.name }) : api.create(me)),
);
console.log(`Seated at ${client.code}`);
if (!code) for (const type of ["addBot", "start"]) await client.send({ type });
await client.until(() => client.state.status !== "lobby");

// Put a strategy of your own here: `choose` takes the seat's view and returns a move.
const random = seededRandom(randomHex(8));
const bot = strategies[client.state.game].create({ level: "normal", seat: client.seat, random });
client.subscribe((events) => events.length > 0 && bot.see?.(client.view, events));

const over = () => client.state.status !== "playing";
for (;;) {
  await client.until(() => over() || client.state.awaiting.includes(client.seat));
  if (over()) break;
  const reply = await client.play(bot.choose(client.view));
  if (!reply.ok && reply.error.code !== "stale-turn") throw new Error(reply.error.message);
}

const { seats, result } = client.state;
for (const [seat, score] of result.scores.entries()) console.log(`${seats[seat].name}: ${score}`);
client.close();
