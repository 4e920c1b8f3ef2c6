import type { Schema } from "@colyseus/schema";
import type { GameTypes } from "@matchtable/rules";

export type SchemaClass = new () => Schema;

/** A type's field names and kinds, without literals, optionality or `readonly`. */
type Shape<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends boolean
      ? boolean
      : Value extends readonly (infer Item)[]
        ? Shape<Item>[]
        : { -readonly [Key in keyof Value]-?: Shape<NonNullable<Value[Key]>> };

type Decoded<Class extends SchemaClass> = Shape<ReturnType<InstanceType<Class>["toJSON"]>>;

/** `Class` itself if it has exactly the fields of `Plain`; otherwise a type that shows both in the compiler's error. */
export type Carrying<Class extends SchemaClass, Plain> = [Decoded<Class>, Shape<Plain>] extends [
  Shape<Plain>,
  Decoded<Class>,
]
  ? Class
  : { schemaHas: Decoded<Class>; rulesHave: Shape<Plain> };

/**
 * Declare one as `const x: GameSchemas<Types, typeof Board, typeof Secret> = { board: Board, secret: Secret }`.
 * Mark an optional field `.optional()`. Keep numbers whole, since a fraction may be sent in 32 bits.
 */
export interface GameSchemas<T extends GameTypes, Board extends SchemaClass, Secret extends SchemaClass> {
  readonly board: Carrying<Board, T["board"]>;
  readonly secret: Carrying<Secret, T["secret"]>;
}
