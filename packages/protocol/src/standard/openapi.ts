import { type JsonSchema, ofInput, ofOutput } from "./json-schema.ts";
import { refusalSchema } from "./replies.ts";
import { type Named, ROUTES, type Route } from "./route-list.ts";

const SECURITY = { token: [{ token: [] }], "optional token": [{}, { token: [] }], admin: [{ admin: [] }] };

const SECURITY_SCHEMES = {
  token: { type: "http", scheme: "bearer", description: "The token of a place at this table or party" },
  admin: { type: "http", scheme: "bearer", description: "The server's ADMIN_TOKEN" },
};

function parametersOf(path: string, { query }: Route): object[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const { properties = {}, required = [] } = query
    ? (ofInput(query) as { properties?: object; required?: string[] })
    : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

/** `exact` forbids a reply any field that is not described, which only a test should. */
export function openApiDocument(version: string, exact = false): object {
  const schemas: Record<string, JsonSchema> = {};
  const json = (named: Named, convert: typeof ofInput): object => {
    const [[variable, schema]] = Object.entries(named) as [[string, Named[string]]];
    const name = variable.replace(/Schema$/, "").replace(/^./, (first) => first.toUpperCase());
    schemas[name] ??= convert(schema);
    return { "application/json": { schema: { $ref: `#/components/schemas/${name}` } } };
  };
  const given = (named: Named): object => json(named, (schema) => ofOutput(schema, exact));

  // Replies come first, so that a schema which is also a body has the fuller form of its output.
  for (const { reply } of Object.values(ROUTES)) if (reply) given(reply);
  const paths: Record<string, object> = {};
  for (const [key, route] of Object.entries(ROUTES)) {
    const [method, path] = key.split(" ") as [string, string];
    const { id, does, bearer, body, status = 200, reply, file } = route;
    const content = { ...(reply && given(reply)), ...(file && { [file]: {} }) };
    const operation = {
      operationId: id,
      summary: does,
      security: bearer ? SECURITY[bearer] : [],
      parameters: parametersOf(path, route),
      ...(body && { requestBody: { required: method !== "DELETE", content: json(body, ofInput) } }),
      responses: {
        [status]: { description: "Done", content },
        default: { description: "Refused", content: given({ refusalSchema }) },
      },
    };
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Matchtable", version, license: { name: "MIT", identifier: "MIT" } },
    // A server gives this document out from its folder `schemas`.
    servers: [{ url: ".." }],
    paths,
    components: { schemas, securitySchemes: SECURITY_SCHEMES },
  };
}
