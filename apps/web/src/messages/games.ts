export { games } from "./en/games.ts";
