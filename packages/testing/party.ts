import { type Api, PartyClient, TableClient } from "@matchtable/client";
import type { CreatePartyBody, Credentials, PartyIntent } from "@matchtable/protocol/party";
import { moveFor } from "./play.ts";

let intents = 0;

/** A party of `people` guests, over HTTP alone. */
export async function gatheredParty(api: Api, people: number, body: Partial<CreatePartyBody> = {}) {
  const { code, token } = await api.createParty({ game: "memory", name: "Organiser", ...body });
  const guests = await Promise.all(
    Array.from({ length: people }, (_, index) =>
      api.joinParty(code, { name: `Guest ${index}`, key: `the-key-of-guest-${index}` }),
    ),
  );
  return {
    code,
    token,
    guests,
    /** Rejects with the refusal. */
    send: (intent: PartyIntent & { id?: string }, as = token) =>
      api.sendToParty(code, as, { id: `intent-${intents++}`, ...intent }),
    look: (as?: string) => api.party(code, as),
  };
}

export async function sitAt(api: Api, { code, token }: Credentials) {
  return TableClient.connect(api, await api.join(code, { token }));
}

/** Has a bot play a client's seat whenever it is awaited, until the client closes. */
export function playByItself(client: TableClient, pauseMs = 0) {
  let busy = false;
  const act = async () => {
    const { state, seat } = client;
    if (busy || client.link !== "open" || seat === undefined || !state.awaiting.includes(seat)) return;
    busy = true;
    if (pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    const moved = client.state.awaiting.includes(seat) && (await client.play(moveFor(client.state, seat))).ok;
    busy = false;
    if (moved || client.state.seq !== state.seq) void act();
  };
  client.subscribe(() => void act());
  void act();
}

/** A guest who goes to each of their tables and plays there, as the page would take them. */
export async function botGuest(api: Api, credentials: Credentials, pauseMs = 0) {
  const party = await PartyClient.connect(api, credentials);
  const tables: TableClient[] = [];
  let latest: string | undefined;
  const follow = async () => {
    const table = party.place?.table;
    if (party.ending) for (const client of tables) client.close();
    if (party.ending || party.link !== "open" || table?.status !== "playing" || table.code === latest) return;
    latest = table.code;
    const client = await sitAt(api, table).catch(() => undefined);
    if (!client) {
      latest = undefined;
      setTimeout(follow, 100);
      return;
    }
    tables.at(-1)?.close();
    tables.push(client);
    if (party.ending) client.close();
    playByItself(client, pauseMs);
  };
  party.subscribe(() => void follow());
  void follow();
  return { party, tables };
}
