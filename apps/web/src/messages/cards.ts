export { cards } from "./en/cards.ts";
