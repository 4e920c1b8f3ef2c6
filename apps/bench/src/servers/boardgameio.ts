/** Match & Collect on boardgame.io, in memory. Wherever its docs offer a choice, this takes the cheaper one. */
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { advance, isRefusal, type Match } from "@matchtable/rules";
import { type MatchCollect, type Move, matchCollect } from "@matchtable/rules/match-collect";
import { requireInstalled } from "../install-boardgameio.ts";
import { deal } from "../recording.ts";

const boardgameio = requireInstalled("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = requireInstalled("boardgame.io/core");
const immer = requireInstalled("immer");

/** `G` must be plain JSON, so the key is held as numbers. */
type G = Pick<Match<MatchCollect>, "state" | "streams"> & { readonly key: readonly number[] };

interface Context {
  readonly G: G;
  readonly playerID: string | null;
}

const game = {
  name: "match-collect",
  disableUndo: true,
  deltaState: process.env.DELTA_STATE === "true",
  setup(_: unknown, bits: string): G {
    const { state, streams, key } = deal(bits);
    return { state, streams, key: [...key] };
  },
  // The rules know whose turn it is, which spares boardgame.io its own turn events.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    play: {
      client: false,
      redact: true,
      move({ G, playerID }: Context, move: Move): G {
        // Our rules change nothing in place, so they can skip the cost of reading through immer's proxies.
        const { state, streams, key }: G = immer.original(G);
        const before = { game: matchCollect, key: Uint8Array.from(key), streams, state, events: [] };
        const after = advance(before, { at: 0, seat: Number(playerID), move });
        return isRefusal(after) ? INVALID_MOVE : { state: after.state, streams: after.streams, key };
      },
    },
  },
  endIf({ G }: Context): object | undefined {
    const status = matchCollect.status(G.state);
    return status.over ? status : undefined;
  },
  playerView: ({ G: { state }, playerID }: Context): object => ({
    board: matchCollect.board(state),
    secret: playerID === null ? undefined : matchCollect.secret(state, Number(playerID)),
  }),
};

const server = boardgameio.Server({ games: [game], origins: [boardgameio.Origins.LOCALHOST] });
// `port` goes straight to Node's `listen`, which is the only way to name a host.
const { appServer }: { appServer: Server } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(JSON.stringify({ url: `http://127.0.0.1:${(appServer.address() as AddressInfo).port}/` }));
