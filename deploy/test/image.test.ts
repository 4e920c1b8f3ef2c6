/** Carries out the Dockerfile with no Docker engine: each stage is a folder, and its base image is Node alone. */
import {
  chownSync,
  copyFileSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { DockerfileParser } from "dockerfile-ast";
import { expect, onTestFinished, test } from "vitest";
import { startServerProcess } from "../../packages/testing/server-process.ts";
import { tempFolder } from "../../packages/testing/suite.ts";
import { expectWebApp, PLAIN_ENV, ROOT, SCORES, sh } from "./shell.ts";

const NOBODY = 65_534;
const asRoot = process.getuid() === 0;
const user = asRoot ? { uid: NOBODY, gid: NOBODY } : { uid: process.getuid(), gid: process.getgid() };

/** The committed files that .dockerignore lets through, checked out as on Windows. */
async function buildContext(folder: string) {
  const context = join(folder, "context");
  await sh(`git clone -q -c core.autocrlf=true "${ROOT}" context`, folder);
  const ignored = readFileSync(join(context, ".dockerignore"), "utf8").trim().split("\n");
  for (const path of globSync(ignored, { cwd: context }))
    rmSync(join(context, path), { recursive: true, force: true });
  return context;
}

async function buildImage(folder: string) {
  const context = await buildContext(folder);
  mkdirSync(join(folder, "base"));
  copyFileSync(process.execPath, join(folder, "base/node"));
  chownSync(folder, user.uid, user.gid);
  const stages = {};
  let stage = { root: "", cwd: "", env: {}, settings: {} };
  const inside = (text: string) => text.replace(/(^|[\s=])\/(?=\w)/g, `$1${stage.root}/`);
  const run = (script: string) =>
    sh(script, stage.cwd || folder, { ...user, env: { ...PLAIN_ENV, ...stage.env } });

  for (const step of DockerfileParser.parse(
    readFileSync(join(context, "Dockerfile"), "utf8"),
  ).getInstructions()) {
    const keyword = step.getKeyword();
    const text = step.getArgumentsContent();
    const words = text.split(/\s+/);
    if (keyword === "FROM") {
      expect(words[0]).toContain(`node:${process.versions.node}-`);
      const root = join(folder, words[2] ?? "image");
      const env = { HOME: root, PATH: `${root}/usr/local/bin:${folder}/base:${PLAIN_ENV.PATH}` };
      stage = { root, cwd: "", env, settings: {} };
      stages[words[2]] = stage;
      await run(`mkdir -p ${root}/usr/local/bin`);
    } else if (keyword === "WORKDIR") {
      await run(`mkdir -p ${inside(text)}`);
      stage.cwd = inside(text);
    } else if (keyword === "COPY") {
      const from =
        stages[
          step
            .getFlags()
            .find((flag) => flag.getName() === "from")
            ?.getValue()
        ]?.root ?? context;
      const target = resolve(stage.cwd, words.pop());
      for (const source of words.map((word) => join(from, word))) {
        await run(
          `mkdir -p ${target}; if [ -d ${source} ]; then cp -R ${source}/. ${target}; else cp ${source} ${target}; fi`,
        );
      }
    } else if (keyword === "ENV") {
      Object.assign(stage.env, Object.fromEntries(words.map((word) => inside(word).split("="))));
    } else if (keyword === "RUN") {
      await run(inside(text).replace("node:node", `${user.uid}:${user.gid}`));
    } else {
      stage.settings[keyword] = text.includes("[") ? JSON.parse(text.slice(text.indexOf("["))) : text;
    }
  }
  return { ...stage, builder: stages.build };
}

test("the image's steps, run as a user who is not root, give a server that plays a match and stops cleanly", async () => {
  const { root, cwd, env, settings, builder } = await buildImage(tempFolder());
  expect(settings).toMatchObject({ USER: "node", VOLUME: "/data", EXPOSE: "2567", CMD: ["serve"] });
  expect(readdirSync(cwd).sort()).toEqual(["LICENSE", "bin", "dist", "package.json"]);
  // The compose file makes everything but the volume read-only.
  await sh(`chmod -R a-w ${cwd}`, root);
  onTestFinished(() => sh(`chmod -R u+w ${cwd}`, root));

  const unprivileged = asRoot ? ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"] : [];
  const command = [...unprivileged, "env", "-C", cwd, ...settings.ENTRYPOINT];
  const server = await startServerProcess({ ...env, BOT_PACE: "0" }, command);
  onTestFinished(() => server.stop());
  const [program, flag, check] = settings.HEALTHCHECK;
  const health = () =>
    sh(`${program} ${flag} "$CHECK"`, cwd, { ...user, env: { ...env, PORT: server.port, CHECK: check } });
  await health();
  await expectWebApp(server.url);
  expect(await sh(`node examples/bot.mjs ${server.url}`, builder.cwd, { env })).toMatch(SCORES);
  await sh("matchtable backup $DATA_DIR/copy.sqlite", cwd, { ...user, env });
  expect(await server.stop("SIGTERM")).toBe(0);
  await expect(health()).rejects.toThrow();
  expect(existsSync(join(root, "data/matchtable.sqlite"))).toBe(true);
});
