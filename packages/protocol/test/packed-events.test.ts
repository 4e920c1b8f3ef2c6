import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EventPacker, unpackEvents } from "../src/index.ts";

const event = fc.record(
  {
    type: fc.constantFrom("drew", "laid", "asked"),
    seat: fc.nat(3),
    card: fc.string(),
    more: fc.jsonValue(),
  },
  { requiredKeys: ["type"], noNullPrototype: true },
);

test("packed events unpack as they were, and a shape is learnt once", async () => {
  const packer = new EventPacker();
  await fc.assert(
    fc.property(fc.array(event), (events) => {
      expect(unpackEvents(packer.pack(events), packer.shapes)).toStrictEqual(events);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(new Set(packer.shapes.map(String)).size).toBe(packer.shapes.length);
});
