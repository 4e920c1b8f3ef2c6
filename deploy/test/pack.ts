import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onNode20, ROOT, sh } from "./shell.ts";

/** Packs what is committed, once for all the tests, on the oldest Node that we support. `folder` gets the tarball, and its files as `package`. */
export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "matchtable-"));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    await sh(
      `git clone -q "${ROOT}" clone; mkdir node20; cd node20; echo '{"allowScripts":{"node":true}}' > package.json; npm install node@20`,
      folder,
    );
    await sh("npm pack --silent --pack-destination ..", join(folder, "clone"), { env: onNode20(folder) });
    await sh("tar xzf matchtable-*.tgz", folder);
  } catch (error) {
    remove();
    throw error;
  }
  project.provide("folder", folder);
  return remove;
}
