export { memoryRules } from "./en/memory-rules.ts";
