/** Real reverse proxies on loopback, set up from the files in deploy/. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { daemon } from "./daemons.ts";
import { newFolder } from "./suite.ts";

const DEPLOY = join(import.meta.dirname, "../../deploy");

/** The location block from the docs, which serves /games/ and strips it. */
export function nginxLocation(upstream: string) {
  return readFileSync(join(DEPLOY, "nginx-location.conf"), "utf8").replace("127.0.0.1:2567", upstream);
}

/** The smallest server that can hold these location blocks. */
export function startNginx(port: number, locations: string) {
  const folder = newFolder();
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; error_log stderr notice; events {}
     http { access_log off; ${paths.join(" ")} server { listen 127.0.0.1:${port};
     ${locations} } }`,
  );
  return daemon(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], "getrlimit", folder, "SIGKILL");
}

/** The Caddyfile of the compose file's HTTPS profile, without the certificate. */
export function startPlainCaddy(port: number, UPSTREAM: string) {
  const folder = newFolder();
  const shipped = readFileSync(join(DEPLOY, "Caddyfile"), "utf8");
  writeFileSync(join(folder, "Caddyfile"), shipped.replace("reverse_proxy", "bind 127.0.0.1\nreverse_proxy"));
  const env = { DOMAIN: `http://127.0.0.1:${port}`, UPSTREAM };
  return daemon(["caddy", "run"], "serving initial configuration", folder, "SIGKILL", { env });
}
