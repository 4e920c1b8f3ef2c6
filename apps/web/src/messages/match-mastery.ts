export * from "./en/match-mastery.ts";
