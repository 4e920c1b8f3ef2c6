export { advice, review, tips } from "./match-collect/advice.ts";
export { dialogs } from "./match-collect/dialogs.ts";
export { events } from "./match-collect/events.ts";
export { rules, variations } from "./match-collect/rules.ts";
export { scores } from "./match-collect/scores.ts";
export { table } from "./match-collect/table.ts";
export { words } from "./match-collect/words.ts";
