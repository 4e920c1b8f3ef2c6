import { isRefusal } from "@matchtable/rules";
import { type Finding, findingsOf } from "./finding.ts";
import { isLoopback } from "./loopback.ts";
import { openSocket, type Reached, reach, request } from "./probe.ts";
import { checkTrustProxy } from "./trust-proxy.ts";

/** Past nginx's default limit. */
const UPLOAD_BYTES = 1_100_000;
/** A proxy that takes turns among the processes of a cluster shows each of them in so many requests. */
const CLUSTER_REQUESTS = 12;

async function checkHealth(url: string): Promise<Finding> {
  const { ok, problem } = findingsOf("Server");
  const response = await request(`${url}healthz`).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (!isRefusal(answer)) return ok(`${url} answers.`);
  const remedy = answer.error.code === "cluster-unavailable" ? "Redis" : "its disk or PostgreSQL";
  return problem(
    `${url} answers, but is not healthy (${answer.error.code}). Check ${remedy}, and read its log.`,
  );
}

async function checkSockets(url: string): Promise<Finding> {
  const { ok, problem } = findingsOf("WebSockets");
  return (await openSocket(url))
    ? ok("They get through.")
    : problem(
        "None gets through, so no table can open. Make the proxy pass Upgrade and Connection over HTTP/1.1, as deploy/nginx-location.conf does.",
      );
}

/** In a cluster, a table's socket goes to its own process's address. */
async function checkPublicAddresses(url: string, first: Reached): Promise<Finding[]> {
  const { ok, problem } = findingsOf("PUBLIC_ADDRESS");
  const processes = new Map([[first.process, first.publicAddress]]);
  for (let count = 1; count < CLUSTER_REQUESTS; count++) {
    const reached = await reach(url);
    if (typeof reached !== "string") processes.set(reached.process, reached.publicAddress);
  }
  return Promise.all(
    [...processes].map(async ([process, address = ""]) => {
      const own = `${new URL(url).protocol}//${address.replace(/\/*$/, "/")}`;
      const taken = URL.canParse(own) && (await openSocket(own));
      if (taken === process) return ok(`${address} leads to its process.`);
      const fault = taken ? "leads to another process" : "takes no WebSocket";
      return problem(`${address} ${fault}. Set it to where players reach that very process.`);
    }),
  );
}

async function checkPublicUrl(url: string, { publicUrl, publicAddress, process }: Reached): Promise<Finding> {
  const { ok, problem } = findingsOf("PUBLIC_URL");
  if (!publicUrl) return ok("It is not set, so invitations use the address by which the page was opened.");
  const remedy = "Set it to the address that players open.";
  if (isLoopback(publicUrl) && !isLoopback(url))
    return problem(
      `Invitations lead to ${publicUrl}, which works only on the server's own machine. ${remedy}`,
    );
  const reached = await reach(publicUrl);
  if (typeof reached === "string")
    return problem(`Invitations lead to ${publicUrl}, which ${reached}. ${remedy}`);
  return reached.process === process || (publicAddress && reached.publicUrl === publicUrl)
    ? ok(`Invitations lead to ${publicUrl}, which is this server.`)
    : problem(`Invitations lead to ${publicUrl}, which is another server. ${remedy}`);
}

/** The server refuses the address, and so stores nothing. Only a proxy's refusal is not JSON. */
async function checkUploads(url: string): Promise<Finding> {
  const { ok, problem } = findingsOf("Uploads");
  const upload = request(`${url}api/connection/pack`, { method: "PUT", body: new Uint8Array(UPLOAD_BYTES) });
  return isRefusal(await upload.then((response) => response.json()).catch(() => undefined))
    ? ok("A pack of 1 MB gets through.")
    : problem(
        "A pack of 1 MB does not get through. Raise the proxy's limit (nginx: client_max_body_size 10m).",
      );
}

/** Checks a running server as a player's browser would reach it. It creates nothing there, and needs no token. */
export async function checkServer(url: string): Promise<Finding[]> {
  const reached = await reach(url);
  if (typeof reached === "string")
    return [
      findingsOf("Server").problem(
        `${url} ${reached}. Start the server, or give the address that players open.`,
      ),
    ];
  return [
    await checkHealth(url),
    await checkSockets(url),
    ...(reached.publicAddress ? await checkPublicAddresses(url, reached) : []),
    await checkPublicUrl(url, reached),
    await checkTrustProxy(url, reached),
    await checkUploads(url),
  ];
}
