import { Encoder, Reflection, schema, t } from "@colyseus/schema";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { fieldsOf } from "../src/schemas/fields.ts";
import { PublicEncoder } from "../src/schemas/public-encoder.ts";
import { TableSchema } from "../src/schemas/table.ts";
import { Inner, Outer, outer } from "./views.ts";

/** Gives the bytes that take a client from one view to another. */
function differ(Root, firstRefId = 1) {
  let refId = firstRefId;
  const encoder = new PublicEncoder(fieldsOf(Root), () => refId++);
  return (next: object, previous?: object, first = true) => {
    const [bytes, cursor] = [Buffer.alloc(10_000), { offset: 0 }];
    encoder.encode(bytes, cursor, first, next, previous);
    return bytes.subarray(0, cursor.offset);
  };
}

const handshake = Reflection.encode(new Encoder(new Outer()));
const client = () => Reflection.decode(handshake);

test("Colyseus's decoder, early or late, holds the latest view and nothing left over", () => {
  const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  onTestFinished(() => void vi.restoreAllMocks());
  // The refIds pass 127, 255 and 65,535, where their encoding changes.
  const firstRefId = fc.constantFrom(1, 120, 250, 65_530);
  const property = fc.property(
    fc.array(outer, { minLength: 2 }),
    firstRefId,
    fc.boolean(),
    (views, from, first) => {
      const between = differ(Outer, from);
      const clients = [];
      for (const [index, view] of views.entries()) {
        const patch = between(view, views[index - 1], first);
        for (const early of clients) early.decode(patch);
        const late = client();
        late.decode(between(view, undefined, first));
        for (const { state, root } of [...clients, late]) {
          expect(state.toJSON()).toEqual(view);
          expect(new Set(root.refs.keys())).toEqual(new Set(late.root.refs.keys()));
        }
        clients.push(late);
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
});

test("an equal view sends nothing, and taking a card out does not resend those after it", () => {
  const between = differ(Inner);
  const cards = ["first", "second", "third"];
  expect(between({ cards }).includes("third")).toBe(true);
  expect(between({ cards: [...cards] }, { cards })).toHaveLength(0);
  expect(between({ cards: cards.slice(1) }, { cards }).includes("third")).toBe(false);
});

test("a value that the schema does not declare is never sent", () => {
  expect(differ(Inner)({ cards: ["shown"], deck: ["hidden"] }).includes("hidden")).toBe(false);
});

test("a field with a secret anywhere within it is refused", () => {
  const Hand = schema({ cards: t.array("string").view() }, "Hand");
  const Deep = schema({ players: t.array(schema({ hand: t.ref(Hand) }, "Holder")) }, "Deep");
  for (const Root of [Hand, Deep, TableSchema]) expect(() => differ(Root)).toThrow(/not public/);
});
