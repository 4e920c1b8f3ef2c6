import { parse } from "@matchtable/protocol";
import { type Pack, type Pair, packOutlineSchema, pairSchema } from "@matchtable/rules";
import { forEachInSlices } from "../background.ts";
import { orThrow, parsed } from "./errors.ts";

/** Checks an uploaded pack without holding up a move. Throws `Refused`. */
export async function uploadedPack(body: unknown): Promise<Pack> {
  const { title, pairs: sent } = parsed(packOutlineSchema, body);
  const pairs: Pair[] = [];
  await forEachInSlices(sent, (pair) =>
    pairs.push(orThrow(parse(pairSchema, pair, "bad-request", ["pairs", pairs.length]))),
  );
  return { title, pairs };
}
