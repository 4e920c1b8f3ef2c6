/** The server, restarted when its source changes, behind Vite's reloading web app. Tables survive each restart. */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createServer } from "vite";

const root = join(import.meta.dirname, "..");
const port = process.env.PORT ?? "2567";
const target = `http://127.0.0.1:${port}`;

const serve = ["--watch", "apps/cli/src/main.ts", "serve", "--host", "127.0.0.1", "--port", port];
const server = spawn(process.execPath, serve, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
// Through a pipe the server does not announce its own address, where there is no web app.
server.stdout.pipe(process.stdout);
process.on("exit", () => server.kill());

const vite = await createServer({
  root: join(root, "apps/web"),
  server: { proxy: { "/api/": target, "^/.+\\?sessionId=": { target, ws: true } } },
});
await vite.listen();
vite.printUrls();
