import { catalogue } from "./refusal.ts";

/** Each game's catalogue starts with these. */
export const IN_EVERY_GAME = {
  "match-over": "The match is over.",
  "not-your-turn": "It is not your turn.",
  "already-ready": "You are already ready.",
} as const;

export const refusal = catalogue({
  ...IN_EVERY_GAME,
  "already-resigned": "That seat has already resigned.",
  "no-timer": "No timer is due.",

  // Match files.
  "record-too-large": "A match file can be at most {megabytes} MB.",
  "bad-record.not-json": "This file is not JSON. It is cut short, damaged, or not a Matchtable match.",
  "bad-record.not-a-match": "This file is not a Matchtable match.",
  "newer-record.version": "This file needs a newer Matchtable.",
  "bad-record.upgrade": "This match file is damaged, and cannot be brought up from version {version}.",
  "bad-record.field": 'This match file is damaged at "{path}".',
  "newer-record.revision": "Revision {revision} of these rules needs a newer Matchtable.",
  "bad-terms": "The options, seats or pack do not fit the game.",
  "time-ran-back": "Its time is before the last one's.",
  "not-a-move": "It is not a move of this game.",
  "illegal-action": "Action {number} is not legal with this deal. {inner}",
  "other-commitment": "The commitment is not the one that was shown before the match.",
  "wrong-seed": "The seed does not match the commitment.",
  "bits-left-out": "The bits that you added are not among the contributions.",
  "bot-contributed": "A bot's seat has a contribution.",
  unfinished: "The actions stop before the match is over.",
  "wrong-result": "The result is not the one that the actions give, which is {scores}.",
});
