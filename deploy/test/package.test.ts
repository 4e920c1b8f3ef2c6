import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { startServerProcess } from "../../packages/testing/server-process.ts";
import { eventually } from "../../packages/testing/suite.ts";
import { expectWebApp, onNode20, ROOT, SCORES, sh } from "./shell.ts";

const folder = inject("folder");
const env = onNode20(folder);
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

test.each([
  ["a tarball, with scripts blocked as by npm 12", "--ignore-scripts ../matchtable-*.tgz"],
  ["a git URL", `--allow-git=root "git+file://${ROOT}"`],
])("installed from %s, it hosts a game with the web app on Node 20", async (name, source) => {
  const cwd = join(folder, name.slice(0, 9));
  mkdirSync(cwd);
  expect(await sh("node --version", cwd, { env })).toMatch(/^v20\./);
  await sh(`echo '{}' > package.json; npm install ${source}`, cwd, { env });
  // Nothing else is installed, and nothing takes the place of the host's Node.
  expect(await sh("ls node_modules; ls node_modules/.bin", cwd)).toBe("matchtable\nmatchtable");
  await sh(`node --input-type=module -e 'import "matchtable/client"; import "matchtable/bots"'`, cwd, {
    env,
  });
  const bin = join(cwd, "node_modules/.bin/matchtable");
  expect(await sh(`"${bin}" --version`, cwd, { env })).toBe(version);
  expect(await sh(`"${bin}" nonsense 2>/dev/null || echo $?`, cwd, { env })).toBe("2");

  const settings = { PATH: env.PATH, DATA_DIR: join(cwd, "data"), BOT_PACE: "0" };
  const server = await startServerProcess(settings, [bin]);
  onTestFinished(() => server.stop());
  await expectWebApp(server.url);
  const play = `cp node_modules/matchtable/examples/bot.mjs .; node bot.mjs ${server.url}`;
  expect(await sh(play, cwd, { env })).toMatch(SCORES);

  // Killing the launcher takes the server with it, so that the port is free for the next.
  await server.stop("SIGKILL");
  await eventually(() => server.child.stdout.readableEnded);
  const next = await startServerProcess({ ...settings, PORT: server.port }, [bin]);
  expect(await next.stop("SIGTERM")).toBe(0);
});

test.each([
  ["npm start", "clone", "npm start --", /Matchtable is at +http:/],
  ["npx", "a tarball", "npx matchtable", /"msg":"listening"/],
])("%s shows the address, and stops the server on SIGTERM", async (_, place, command, shown) => {
  // The last word, `serve`, is what `npm start` adds by itself.
  const script = `cd "${join(folder, place)}"; exec ${command} ${place === "clone" ? "" : "$0"}`;
  const server = await startServerProcess({ ...env, DATA_DIR: join(folder, "data") }, ["sh", "-c", script]);
  await eventually(() => shown.test(server.output.join("\n")));
  await server.stop("SIGTERM");
  await eventually(() => server.child.stdout.readableEnded);
  expect(server.output.join("\n")).toContain('"msg":"stopped"');
});
