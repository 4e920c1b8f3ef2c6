import type { Arrival } from "@matchtable/protocol/admin";
import type { Request } from "express";
import { processId } from "../colyseus/matchmaker.ts";
import type { Settings } from "../settings.ts";

export function arrivalOf(request: Request, { PUBLIC_URL, PUBLIC_ADDRESS }: Settings): Arrival {
  return {
    address: request.ip ?? "",
    forwarded: request.get("x-forwarded-for")?.match(/[^\s,]+/g)?.length ?? 0,
    trusted: request.ips.length,
    process: processId(),
    publicUrl: PUBLIC_URL,
    publicAddress: PUBLIC_ADDRESS,
  };
}
