import { Decoder, Encoder } from "@colyseus/schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { writeView } from "../src/schemas/write.ts";
import { Inner, Outer, outer } from "./views.ts";

test("after any run of views, an early and a late client both hold the latest", async () => {
  const property = fc.property(fc.array(outer, { minLength: 2 }), (views) => {
    const state = new Outer();
    const encoder = new Encoder(state);
    const early = new Decoder(new Outer());
    early.decode(encoder.encodeAll());
    for (const [index, view] of views.entries()) {
      writeView(state, view, views[index - 1]);
      early.decode(encoder.encode());
      encoder.discardChanges();
      const late = new Decoder(new Outer());
      late.decode(encoder.encodeAll());
      expect([early.state.toJSON(), late.state.toJSON()]).toEqual([view, view]);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test("an equal view sends nothing, and taking a card out does not resend those after it", () => {
  const state = new Inner();
  const encoder = new Encoder(state);
  const patch = (next: string[], previous: string[]) => {
    writeView(state, { cards: next }, { cards: previous });
    const bytes = Buffer.from(encoder.encode());
    encoder.discardChanges();
    return bytes;
  };
  const hand = ["first", "second", "third"];
  expect(patch(hand, []).includes("third")).toBe(true);
  expect(patch([...hand], hand)).toHaveLength(0);
  expect(patch(hand.slice(1), hand).includes("third")).toBe(false);
});
