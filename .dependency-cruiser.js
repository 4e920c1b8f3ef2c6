/**
 * Each folder's layers, from the bottom up. A part may import its own files and any lower layer, but nothing beside it
 * or above it. `*` stands for each subfolder.
 */
const LAYERS = {
  packages: [["rules"], ["bots", "packs", "protocol"], ["client"]],
  "apps/server/src": [
    [
      "settings.ts",
      "secrets.ts",
      "metrics.ts",
      "token-bucket.ts",
      "heap.ts",
      "background.ts",
      "json-pieces.ts",
      "certificates.ts",
      "operator-state.ts",
      "running-time.ts",
      "repeat.ts",
    ],
    ["store", "due-work.ts"],
    ["services.ts"],
    ["table", "colyseus"],
    ["party", "placement", "push", "report", "upkeep"],
    ["room"],
    ["admin"],
    ["http"],
    ["server.ts"],
    ["index.ts"],
  ],
  "apps/server/src/table": [["log", "queue.ts"], ["clock"], ["lobby"], ["views"], ["intents"], ["table.ts"]],
  "apps/web/src": [
    ["reload-once.ts"],
    ["i18n"],
    ["kit"],
    ["session"],
    ["stage"],
    ["features"],
    ["games"],
    ["pages"],
    ["app.tsx"],
    ["main.tsx"],
  ],
  "apps/web/src/features": [
    ["bots", "nicknames"],
    [
      "deal-check",
      "invitation",
      "notifications",
      "packs",
      "page",
      "playback",
      "replay-file",
      "preferences",
      "rules",
    ],
    ["report"],
    ["frame", "people", "result", "rewind"],
    ["chat", "lobby"],
  ],
  "apps/web/src/games": [["*"], ["registry.ts"]],
  "apps/web/src/pages": [
    ["table", "replay", "admin", "pack", "matches"],
    ["party", "practice"],
    ["home", "joining"],
  ],
};

function layerRules(folder, layers) {
  const pathOf = (part) => `${folder}/${part.replace(".", "\\.").replace("*", "[^/.]+")}(?:/|$)`;
  const anyOf = (parts) => parts.map((part) => `^${pathOf(part)}`);
  const inside = { path: `^${folder}/` };
  return [
    ...layers.flatMap((layer, height) =>
      layer.map((part) => ({
        name: "layers",
        comment: `${folder}/${part} imports only the layers below it.`,
        from: { path: `^(${pathOf(part)})` },
        to: { ...inside, pathNot: ["^$1", ...anyOf(layers.slice(0, height).flat())] },
      })),
    ),
    {
      name: "no-layer",
      comment: `Give it a place in the layers of ${folder}.`,
      from: {},
      to: { ...inside, pathNot: anyOf(layers.flat()) },
    },
  ];
}

const rules = [
  { name: "no-circle", from: {}, to: { circular: true } },
  { name: "unresolved", from: {}, to: { couldNotResolve: true, pathNot: "^(~icons/|virtual:)" } },
  ...Object.entries(LAYERS).flatMap(([folder, layers]) => layerRules(folder, layers)),
  { name: "packages-use-no-app", from: { path: "^packages/" }, to: { path: "^apps/" } },
  {
    name: "colyseus-adapter",
    comment:
      "The server uses Colyseus and ws through its colyseus folder alone. Schemas are plain data structures.",
    from: { path: "^apps/server/src/(?!colyseus/)" },
    to: { path: "node_modules/(@colyseus/(?!schema/)|ws/)" },
  },
  {
    name: "private-fields",
    from: { pathNot: "^apps/server/src/colyseus/" },
    to: { path: "^apps/server/src/colyseus/private-fields" },
  },
  {
    name: "server-names-no-game",
    from: { path: "^apps/server/src/" },
    to: { path: "^packages/(rules|bots)/src/[^/]+/" },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    // Without this, imports of types alone would not count.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "types", "node", "default"],
    },
  },
};
