import { t } from "@lingui/core/macro";
import { persisted } from "../kit/index.ts";

export const THEMES = ["system", "light", "dark"] as const;

export const theme = persisted<(typeof THEMES)[number]>("theme", "system");
export const soundOn = persisted("sound", true);
export const buzzOn = persisted("buzz", true);
export const letterShortcuts = persisted("letter-shortcuts", true);
export const codeHidden = persisted("hide-code", false);
export const savedName = persisted("name", "");
export const serverPassword = persisted("password", "");

export function orUnnamed(name: string): string {
  return name || t({ message: "Player", comment: "The name of someone who gave none" });
}
