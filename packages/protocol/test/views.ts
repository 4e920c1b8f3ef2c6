import { schema, t } from "@colyseus/schema";
import * as fc from "fast-check";

export const Inner = schema({ label: t.string().optional(), cards: t.array("string") }, "Inner");
const Middle = schema({ many: t.array(Inner) }, "Middle");
export const Outer = schema(
  {
    count: t.number(),
    flag: t.boolean().optional(),
    list: t.array("number").optional(),
    one: t.ref(Inner).optional(),
    many: t.array(Inner),
    nested: t.array(Middle).optional(),
  },
  "Outer",
);

// Few values, so that successive views overlap as real ones do.
const cards = fc.array(fc.constantFrom("a", "b", "c", ""), { maxLength: 5 });
const inner = fc.record({ label: fc.constantFrom("x", ""), cards }, { requiredKeys: ["cards"] });
export const outer = fc.record(
  {
    count: fc.integer(),
    flag: fc.boolean(),
    list: fc.array(fc.nat(2), { maxLength: 4 }),
    one: inner,
    many: fc.array(inner, { maxLength: 3 }),
    nested: fc.array(fc.record({ many: fc.array(inner, { maxLength: 2 }) }), { maxLength: 2 }),
  },
  { requiredKeys: ["count", "many"] },
);
