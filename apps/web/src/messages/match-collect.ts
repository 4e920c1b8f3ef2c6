export * from "./en/match-collect.ts";
