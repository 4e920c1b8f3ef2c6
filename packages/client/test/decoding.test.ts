import { Encoder, Reflection, schema, t } from "@colyseus/schema";
import { Room } from "@colyseus/sdk";
import { expect, test } from "vitest";
import { shareSchemaClasses } from "../src/share-schema-classes.ts";
import { plain } from "../src/to-plain.ts";

const Card = schema({ name: t.string(), tags: t.array("string") }, "Card");
const Hand = schema(
  {
    size: t.number(),
    shown: t.boolean(),
    note: t.string().optional(),
    top: t.ref(Card),
    cards: t.array(Card),
  },
  "Hand",
);
const Score = schema({ points: t.number() }, "Score");

/** The state that a new connection would decode from a server that holds `state`. */
function decoded(state) {
  const Serializer = new Room("table", Score).serializer.constructor;
  const [serializer, encoder] = [new Serializer(), new Encoder(state)];
  serializer.handshake(Reflection.encode(encoder), { offset: 0 });
  serializer.setState(encoder.encodeAll());
  return serializer.getState();
}

test("a plain copy is what toJSON gives, with zeros and empty lists kept and absent fields left out", () => {
  const card = (name: string, tags: string[]) => new Card({ name, tags });
  const state = decoded(
    new Hand({ size: 0, shown: false, top: card("", []), cards: [card("gate", ["a", "b"])] }),
  );
  expect(plain(state)).toStrictEqual(state.toJSON());
  expect(Object.keys(plain(state))).toEqual(["size", "shown", "top", "cards"]);
});

test("connections share classes only when they are told the same, and never a state", () => {
  shareSchemaClasses();
  const [first, second] = [1, 2].map((points) => decoded(new Score({ points })));
  expect(second.constructor).toBe(first.constructor);
  expect([first.points, second.points]).toEqual([1, 2]);
  expect(plain(decoded(new Hand({ size: 3 })))).toMatchObject({ size: 3 });
});
