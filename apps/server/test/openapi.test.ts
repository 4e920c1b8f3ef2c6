import { createECDH } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { TableClient } from "@matchtable/client";
import { openApiDocument, standardDocuments } from "@matchtable/protocol/standard";
import { serve } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { validate } from "@readme/openapi-parser";
import { Ajv2020 } from "ajv/dist/2020.js";
import { Router } from "express";
import { expect, onTestFinished, test, vi } from "vitest";

const ADMIN = "admin-token";
const RECORDS = join(import.meta.dirname, "../../../packages/rules/test/fixtures/records");
const PACK = {
  title: "Squares",
  pairs: Array.from({ length: 12 }, (_, n) => ({ name: `${n}²`, meaning: `${n * n}` })),
};

const published = standardDocuments("1.0.0");
const { paths, components } = openApiDocument("1.0.0", true);
const documented = Object.entries(paths).flatMap(([path, item]) =>
  Object.keys(item).map((method) => `${method.toUpperCase()} ${path}`),
);
const ajv = new Ajv2020({ strict: false }).addSchema({ components }, "openapi");
const faults = (check, value) => (check(value) ? [] : check.errors);
const faultsIn = ({ schema }, value) => faults(ajv.getSchema(`openapi${schema.$ref}`), value);

/** Express keeps no list of its routes, so this watches them being added. */
function watchRoutes() {
  const [use, route] = ["use", "route"].map((name) => vi.spyOn(Router.prototype, name).mock);
  const prefixOf = (router) => {
    const index = use.calls.findIndex((args) => args.includes(router));
    if (index < 0) return "";
    return (
      prefixOf(use.contexts[index]) +
      (typeof use.calls[index][0] === "string" ? use.calls[index][0].replace(/\/$/, "") : "")
    );
  };
  return () =>
    route.results.flatMap(({ value: { path, methods } }, index) =>
      Object.keys(methods).map(
        (method) =>
          `${method.toUpperCase()} ${prefixOf(route.contexts[index])}${path.replace(/:(\w+)/g, "{$1}")}`,
      ),
    );
}

/** Calls a route as the document describes it, and checks the body and the reply against it. */
function caller(url: string, called: Set<string>) {
  return async (
    route: string,
    { code, token, id }: Record<string, string> = {},
    body?: object,
    refused = false,
  ) => {
    const [method, address] = route.split(" ");
    const [path, query] = address.split("?");
    const { requestBody, responses, security, parameters } = paths[path][method.toLowerCase()];
    if (body || requestBody)
      expect(faultsIn(requestBody.content["application/json"], body), route).toEqual([]);
    for (const [name] of new URLSearchParams(query))
      expect(parameters).toContainEqual(expect.objectContaining({ name }));
    const bearer = security.length > 0 && (security[0].admin ? ADMIN : token);
    const response = await fetch(new URL(address.replace("{code}", code).replace("{id}", id), url), {
      method,
      headers: { "content-type": "application/json", ...(bearer && { authorization: `Bearer ${bearer}` }) },
      body: JSON.stringify(body),
    });
    const type = response.headers.get("content-type").split(";")[0];
    const reply = await (type === "application/json" ? response.json() : response.text());
    const media = responses[refused ? "default" : response.status]?.content[type];
    expect(
      media,
      `${route} gave ${response.status} ${type} ${JSON.stringify(reply).slice(0, 200)}`,
    ).toBeDefined();
    if (media.schema) expect(faultsIn(media, reply), route).toEqual([]);
    if (!refused) called.add(`${method} ${path}`);
    return reply;
  };
}

test("the document is valid OpenAPI", async () => {
  expect(await validate(structuredClone(published["openapi.json"]))).toMatchObject({ valid: true });
});

test("every route is documented, and every one answers as documented", async () => {
  const served = watchRoutes();
  const server = await serve({ env: { ADMIN_TOKEN: ADMIN, PUSH_HOSTS: "127.0.0.1" } });
  expect(served().sort()).toEqual(documented.toSorted());

  const called = new Set<string>();
  const call = caller(server.url, called);
  const sit = async (admission) => {
    const client = await TableClient.connect(server.api, admission);
    onTestFinished(() => client.close());
    return client;
  };
  /** One wrong pair, so that there is something to report. */
  const play = async (clients) => {
    await Promise.all(clients.map((client) => client.until(() => client.state.status === "playing")));
    await Promise.all(clients.map((client) => accepted(client.play({ type: "ready" }))));
    const [first] = clients;
    await first.until(() => first.view.board.phase === "race");
    const {
      names: [name],
      meanings,
    } = first.view.secret;
    await accepted(
      first.play({
        type: "pair",
        name,
        meaning: meanings.find((meaning) => meaning !== `${Number.parseInt(name, 10) ** 2}`),
      }),
    );
  };
  const terms = { game: "match-race", name: "North", options: { study: true, pairs: 12 } };

  await call("POST /api/admin/announce", {}, { text: "Back soon" });
  for (const path of ["healthz", "metrics", "api/info", "api/connection", "api/push"])
    await call(`GET /${path}`);
  await call("GET /api/tables/{code}", { code: "BCDFGH" }, undefined, true);

  const table = await call("POST /api/tables", {}, terms);
  const guest = await call("POST /api/tables/{code}/join", table, { name: "South" });
  const watcher = await call("POST /api/tables/{code}/join", table, { spectate: true });
  const players = [await sit(table), await sit(guest)];
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "a".repeat(22) };
  await call("PUT /api/tables/{code}/push", guest, {
    endpoint: `https://${new URL(server.url).host}/`,
    keys,
  });
  await call("POST /api/tables/{code}/push/seen", guest, { seq: 1 });
  await call("DELETE /api/tables/{code}/push", guest, {});
  await call("PUT /api/tables/{code}/pack", table, PACK);
  await call("GET /api/tables/{code}/pack", guest);
  await accepted(players[0].send({ type: "start" }));
  await play(players);
  players[1].close();
  await players[0].until(() => !players[0].state.seats[1].connected);
  await call("POST /api/tables/{code}/seat-requests", table, { key: "k".repeat(16), seat: 1 });
  await call("GET /api/tables/{code}/rewind?from=1", watcher);
  await call("GET /api/tables/{code}", table);
  await accepted(players[0].send({ type: "endMatch" }));
  for (const path of ["matches", "replay"]) await call(`GET /api/tables/{code}/${path}`, table);
  await call("GET /api/replays/{id}", { id: players[0].state.replay });
  await call(
    "POST /api/tables",
    {},
    { name: "East", from: { replay: players[0].state.replay, at: 2, seat: 0 } },
  );

  const party = await call("POST /api/parties", {}, { ...terms, rounds: 2, roundSeconds: 600 });
  const people = [];
  for (const name of ["East", "West"])
    people.push(await call("POST /api/parties/{code}/join", party, { name }));
  await call("PUT /api/parties/{code}/pack", party, PACK);
  await call("GET /api/parties/{code}/pack", people[0]);
  await call("POST /api/parties/{code}/socket", people[0]);
  await call("POST /api/parties/{code}/intents", party, { id: "1", type: "startRound" });
  const seated = [];
  for (const person of people) {
    const { seat } = await call("GET /api/parties/{code}", person);
    seated.push(await sit(await call("POST /api/tables/{code}/join", seat, { token: seat.token })));
  }
  await play(seated);
  await call("POST /api/parties/{code}/intents", party, { id: "2", type: "endRound" });
  await expect
    .poll(async () => (await call("GET /api/parties/{code}", party)).status, { timeout: 60_000 })
    .toBe("between");
  await call("GET /api/parties/{code}/rounds", party);

  for (const path of ["health", "tables?q=North", "backup"]) await call(`GET /api/admin/${path}`);
  for (const [kind, leader] of Object.entries({ tables: table, parties: party })) {
    for (const path of ["report", "report?format=csv&of=people", "report/practice"])
      await call(`GET /api/${kind}/{code}/${path}`, leader);
    await call(`GET /api/admin/${kind}/{code}`, leader);
    await call(`POST /api/admin/${kind}/{code}/close`, leader);
    await call(`DELETE /api/admin/${kind}/{code}`, leader);
  }
  await call("DELETE /api/admin/announce");
  await call("PUT /api/admin/new-tables", {}, { allowed: false });
  await call("GET /api/info");

  expect([...called].sort()).toEqual(documented.toSorted());
});

test("the schema of match files takes every released one, and no damaged one", () => {
  const check = new Ajv2020().compile(published["match.schema.json"]);
  for (const name of readdirSync(RECORDS)) {
    const record = JSON.parse(readFileSync(join(RECORDS, name), "utf8"));
    expect(faults(check, record), name).toEqual([]);
    for (const damage of [{ seed: "0" }, { actions: [{ at: 0 }] }, { result: undefined }])
      expect(check({ ...record, ...damage })).toBe(false);
  }
});

test("the schema of intents takes the table's and every game's, and no malformed one", () => {
  const check = new Ajv2020().compile(published["intent.schema.json"]);
  const moves = readdirSync(RECORDS).flatMap((name) =>
    JSON.parse(readFileSync(join(RECORDS, name), "utf8")).actions.flatMap(({ move }) => move ?? []),
  );
  for (const intent of [
    { type: "addBot" },
    { type: "chat", text: "Hello" },
    { type: "pair", name: "a", meaning: "b" },
    ...moves,
  ])
    expect(faults(check, { id: "1", ...intent }), intent.type).toEqual([]);
  for (const intent of [
    { type: "start" },
    { id: "1", type: "dance" },
    { id: "1", type: "draw", from: "sleeve" },
  ])
    expect(check(intent)).toBe(false);
});
