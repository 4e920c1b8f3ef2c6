export * from "./code.ts";
export * from "./intents.ts";
export * from "./messages.ts";
export * from "./parse.ts";
export * from "./refusals.ts";
export * from "./routes.ts";
export * from "./snapshot.ts";
export * from "./text.ts";
