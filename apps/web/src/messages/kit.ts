export { kit } from "./en/kit.ts";
