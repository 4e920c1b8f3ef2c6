import { type CodeIn, catalogue } from "@matchtable/rules";

/** All that the server refuses, apart from a game's moves. A released code or status never changes. */
export const refusal = catalogue({
  // Any request
  "bad-request": "{detail}",
  "bad-request.not-json": "Send JSON, with Content-Type: application/json.",
  "bad-request.unreadable": "The request's address or JSON could not be read.",
  "body-too-large": "This request's body can be at most {limit} bytes.",
  "not-found": "There is nothing at this address.",
  "token-required.admin": "Send ADMIN_TOKEN as the bearer token.",
  "too-many-requests": "One address can make about {limit} requests a second.",
  "too-many-guesses.codes": "Too many wrong codes from this address ({limit} an hour). Wait a minute.",
  "too-many-guesses.passwords":
    "Too many wrong passwords from this address ({limit} an hour). Wait a minute.",

  // Creating a table
  "bad-options": "That is not well formed. {detail}",
  "password-required": "This server needs its password to create a table.",
  "wrong-password": "That is not this server's password.",
  "too-many-tables": "One address can create {limit} tables an hour.",
  "server-full": "This server is at its limit of {limit} tables in use.",
  "bad-request.no-game": "Name a game, or a replay to play on from.",
  "bad-request.guided-replay": "A table is either guided or played on from a replay.",
  "bad-request.other-game": "That replay is of another game.",
  "bad-request.past-end": "That match is over by then. The last action to play on from is {last}.",
  "bad-request.seat": "That match has no such seat.",
  "bad-request.no-lesson": "That game has no guided round.",

  // Joining
  "no-such-table": "There is no table with that code.",
  "bad-token": "This token is not for this table, or its owner has left.",
  "name-too-long": "A name can have at most {limit} characters.",
  "removed.by-host": "The host has removed you from this table.",
  "table-locked": "The host has locked this table.",
  "table-started": "The match has already started.",
  "table-full": "All {seats} seats are taken.",
  "spectators-off": "The host has turned spectators off.",
  "too-many-spectators": "A table can have at most {limit} spectators.",

  // Any intent
  "bad-intent": "That is not well formed. {detail}",
  "unknown-request": 'The only request is "intent".',
  "stale-turn": "The turn has moved on since that was sent.",
  "not-host": "Only the host can do that.",
  "not-seated": "Only a seated player can do that.",
  "not-in-lobby": "That can only be done in the lobby.",
  "not-started": "The match has not started.",
  "not-finished": "The match is still being played.",
  "rate-limited": "Send at most {limit} intents a second.",
  "too-many-intents": "One person can send at most {limit} intents in a match.",
  "log-full": "This match's log has reached {limit} bytes, so only play goes on.",
  "log-full.packs": "The packs uploaded for this match have reached {limit} bytes. Play with the last one.",

  // Pausing and ending
  paused: "The match is paused.",
  "not-paused": "The match is not paused.",
  "already-asked": "You have already asked the host for that.",
  "not-abandoned": "Only a match that its host has left to bots can be ended by anyone else.",

  // Slow tables and notifications
  "live-only": "That game is only played live, so it cannot be at a table that plays over days.",
  "bad-endpoint": "This server does not send notifications through that push service.",
  "bad-endpoint.off": "This server sends no notifications.",

  // Seats and people
  "nicknames-only": "At this table, choose one of the offered nicknames.",
  "seat-resigned": "That seat has resigned from this match.",
  "not-a-persons-seat": "That seat belongs to no person.",
  "no-such-request": "That request has been answered, or has run out.",
  "too-many-seat-requests": "Too many people have asked for a seat at this table. Wait a minute.",
  "no-such-person": "That person is not at this table.",
  "no-such-seat": "There is no such seat.",
  "not-a-bot": "No bot has that seat.",
  "already-seated": "That person already has a seat.",
  "seat-in-use.connected": "That seat's player is still connected.",
  "seat-in-use.just-left": "A seat can go to someone else once its player has been away for {seconds} s.",
  "spectators-off.leaving-seat": "This table has no spectators, so you can only play or leave.",
  "too-few-players": "This game needs at least {min} at the table. Invite someone or add a bot.",
  "too-many-players": "That game seats at most {max}. Free a seat first.",
  "stale-commitment": "That commitment belongs to another match.",
  "already-contributed": "This seat has already added to the shuffle.",

  // Chat
  muted: "The host has muted you.",
  "chat-off": "The host has turned chat off.",
  "chat-off.reactions": "The host allows reactions only.",
  "no-such-line": "That line is no longer in the chat.",
  "chat-too-long": "A chat line can have at most {limit} characters.",
  "chat-too-fast": "You can send at most {limit} chat lines a minute.",

  // Packs
  "no-pack": "This game is not played with a pack.",
  "no-such-pack": "There is no such built-in pack.",
  "no-studying": "The host has not allowed studying the pack.",

  // Replays
  "no-such-replay": "There is no replay at this address.",
  "no-finished-match": "No match has finished at this table.",
  "match-in-play": "A replay is not given out during a match.",
  "token-required.private": "This table is private. Send a seat's token as the bearer token.",
  "nothing-missed": "Nobody missed a pair.",
  "no-rewind": "Stepping back is off just now.",

  // Parties
  "no-such-party": "There is no party with that code.",
  "no-such-table.party": "That code is a party's, and not a table's.",
  "bad-token.party": "This token is not for this party, or its owner has left.",
  "not-organiser": "Only the party's organiser can do that.",
  "organiser-stays": "The organiser cannot leave their own party, or be removed from it.",
  "removed.from-party": "The organiser has removed you from this party.",
  "party-locked": "The organiser has locked this party.",
  "party-full": "This party is full. It holds {limit} people.",
  "party-finished": "This party has finished.",
  "party-empty": "Nobody has joined yet.",
  "no-such-person.in-party": "That person is not in this party.",
  "too-many-spectators.party": "A party can be shown on at most {limit} projectors.",
  "log-full.party": "This party's log is full, so only its rounds go on.",
  "bad-request.table-size": "A party's tables seat from {min} to {max} in this game.",
  "unknown-request.at-party": "A party takes its intents over HTTP.",
  "round-in-play.party": "A round is being played.",
  "no-round": "No round is being played.",
  "party-table": "At a party's table, the party decides that.",
  withheld: "Every table has the same deals, so this one stays private until the round ends.",

  // The operator
  "table-closed": "Whoever runs this server has closed this table.",
  "party-closed": "Whoever runs this server has closed this party.",
  "new-tables-off": "This server is taking no new tables just now. Games in play go on. Try again later.",
  "backup-under-way": "A backup is already being downloaded.",
  "no-room-for-backup":
    "The server's disk has no room for a copy of the store. Run matchtable backup to another disk.",
  "cluster-unavailable.admin":
    "Some of the servers could not be reached, and may not have done that. Try again.",

  // The server's own trouble
  "server-error": "The server failed. Try again in a moment.",
  "server-stopping": "The server is restarting. Try again in a moment.",
  "store-unavailable":
    "The server could not save that, so it was not done. Nothing is lost; try again in a moment.",
  "cluster-unavailable":
    "The servers cannot reach each other just now. Nothing is lost; try again in a moment.",
  "table-moved": "The table is being reopened. Join it again.",
  "table-busy": "This table already has {limit} requests waiting.",
  "table-suspended":
    "This table has met a fault and is suspended. Its moves are kept; tell whoever runs the server.",
  "unknown-revision": "This match needs a newer release of Matchtable.",
});

const CODES_BY_STATUS: Readonly<Record<number, readonly CodeIn<typeof refusal.sentences>[]>> = {
  400: ["bad-request", "bad-options", "bad-endpoint", "name-too-long"],
  401: ["password-required", "wrong-password", "bad-token", "token-required"],
  403: [
    "table-locked",
    "spectators-off",
    "not-host",
    "no-studying",
    "removed",
    "not-organiser",
    "party-locked",
    "withheld",
    "table-closed",
    "party-closed",
  ],
  404: ["no-such-table", "no-such-party", "no-such-replay", "not-found"],
  413: ["body-too-large"],
  429: [
    "too-many-requests",
    "too-many-tables",
    "too-many-guesses",
    "too-many-spectators",
    "too-many-seat-requests",
  ],
  500: ["table-suspended", "server-error"],
  503: [
    "store-unavailable",
    "cluster-unavailable",
    "server-full",
    "new-tables-off",
    "server-stopping",
    "table-moved",
    "table-busy",
  ],
};

/** The codes for which the server is at fault, and not the request. */
export const SERVER_TROUBLE: readonly string[] = [500, 503]
  .flatMap((status) => CODES_BY_STATUS[status] ?? [])
  .filter((code) => code !== "new-tables-off");

/** A code that is not listed is a 409: a fair request that the table's state does not allow. */
export function httpStatusOf(code: string): number {
  const listed = Object.entries(CODES_BY_STATUS).find(([, codes]) => codes.some((other) => other === code));
  return Number(listed?.[0] ?? 409);
}
