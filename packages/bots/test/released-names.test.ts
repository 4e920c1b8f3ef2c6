import { expect, test } from "vitest";
import released from "./fixtures/released-names.json" with { type: "json" };

// People's programs import these. A name may be added, but none may go or become another kind of thing.
test.each(Object.entries(released))("matchtable/%s exports what release 0.1.0 did", async (path, kinds) => {
  const exported = Object.entries(await import(`@matchtable/${path}`));
  expect(Object.fromEntries(exported.map(([name, value]) => [name, typeof value]))).toMatchObject(kinds);
});
