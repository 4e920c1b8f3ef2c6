import { formats } from "@lingui/core";
import { intlLocaleOf } from "./language.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
] as const;

/** To the nearest day, hour or minute: "3 days", "47 hours", "90 minutes". A single day or hour is used only if exact. */
export function formatDuration(seconds: number, unitDisplay: "long" | "narrow" = "long"): string {
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each || seconds === each) ?? ["minute", 60];
  const count = Math.max(1, Math.round(seconds / length));
  return formats.number(intlLocaleOf(), count, { style: "unit", unit, unitDisplay });
}
