export * from "./bot.ts";
export * from "./bot-file.ts";
export * from "./play-out.ts";
export * from "./registry.ts";
