import type { ReasonFor } from "../make-notice.ts";
import { NOTICES } from "../notices.ts";

export type Encoding = ReasonFor<"encoding">;

/** The encodings that have a name to show. Any other label of the WHATWG Encoding Standard can be asked for. */
export const ENCODINGS = Object.keys(NOTICES).flatMap(
  (key) => (/^encoding\.(.+)/.exec(key)?.[1] as Encoding | undefined) ?? [],
);
