import { plural } from "@lingui/core/macro";

export function pairCount(count: number): string {
  return plural(count, { one: "# pair", other: "# pairs" });
}
