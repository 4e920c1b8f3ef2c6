export { lobby } from "./en/lobby.ts";
