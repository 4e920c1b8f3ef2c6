export { replay, verdict } from "./en/replay.ts";
