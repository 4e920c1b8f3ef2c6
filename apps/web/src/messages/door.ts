export { door } from "./en/door.ts";
