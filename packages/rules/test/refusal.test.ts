import { describe, expect, test } from "vitest";
import { catalogue, GAME_IDS, isRefusal, refusalKey } from "../src/index.ts";
import { refusal as shared } from "../src/refusals.ts";

describe("a catalogue", () => {
  const refusal = catalogue({
    closed: "It is closed.",
    "closed.today": "It is closed today.",
    "full.seats": "All {max} seats are taken, {name}.",
    malformed: "That is not well formed. {detail}",
    step: "Step {number} failed. {inner}",
  });

  test("gives a plain key no params, and the same object each time", () => {
    expect(refusal("closed")).toStrictEqual({ error: { code: "closed", message: "It is closed." } });
    expect(refusal("closed")).toBe(refusal("closed"));
    expect(isRefusal(refusal("closed"))).toBe(true);
  });

  test("sends a key's reason and values as params, from which the key comes back", () => {
    const { error } = refusal("full.seats", { max: 4, name: "North" });
    expect(error).toStrictEqual({
      code: "full",
      message: "All 4 seats are taken, North.",
      params: { max: 4, name: "North", reason: "seats" },
    });
    expect(refusalKey(error)).toBe("full.seats");
    expect(refusalKey(refusal("closed.today").error)).toBe("closed.today");
    expect(refusalKey(refusal("closed").error)).toBe("closed");
  });

  test("leaves a value's text as it is", () => {
    const { message } = refusal("full.seats", { max: 0, name: "{max} $& $1" }).error;
    expect(message).toBe("All 0 seats are taken, {max} $& $1.");
  });

  test("keeps a detail out of the params", () => {
    expect(refusal("malformed", { detail: "Expected a number." }).error).toStrictEqual({
      code: "malformed",
      message: "That is not well formed. Expected a number.",
    });
  });

  test("keeps a quoted refusal whole, with none of its English in the params", () => {
    const inner = refusal("full.seats", { max: 2, name: "East" });
    expect(refusal("step", { number: 3, inner }).error).toStrictEqual({
      code: "step",
      message: "Step 3 failed. All 2 seats are taken, East.",
      params: { number: 3 },
      inner: inner.error,
    });
  });
});

test("a key means one sentence in all of the rules' catalogues", async () => {
  const games = await Promise.all(GAME_IDS.map((id) => import(`../src/${id}/refusals.ts`)));
  const entries = [shared, ...games.map(({ refusal }) => refusal)].flatMap(({ sentences }) =>
    Object.entries(sentences),
  );
  const last = Object.fromEntries(entries);
  expect(entries.filter(([key, sentence]) => last[key] !== sentence)).toEqual([]);
});
