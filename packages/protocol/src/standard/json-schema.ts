import * as z from "zod";

export type JsonSchema = Record<string, unknown>;

/** Takes away what zod adds and a reader does not need: the bounds of a safe integer. */
function tidy(schema: JsonSchema): void {
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
}

/** Of what a client may send, in which a field with a default can be left out. */
export function ofInput(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: "input",
    override: ({ jsonSchema }) => tidy(jsonSchema),
  });
  return json;
}

/** Of what the server gives. Later releases may add fields, so they are allowed unless it is `exact`. */
export function ofOutput(schema: z.ZodType, exact = false): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    override({ zodSchema, jsonSchema }) {
      tidy(jsonSchema);
      const { def } = zodSchema._zod;
      if (!exact && def.type === "object" && !def.catchall) delete jsonSchema.additionalProperties;
    },
  });
  return json;
}
