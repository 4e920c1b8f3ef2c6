import { refuse } from "@matchtable/rules";
import express, { type Express, type RequestHandler, Router } from "express";
import helmet from "helmet";
import sirv from "sirv";
import type { Directory } from "../room/directory.ts";
import type { Services } from "../services.ts";
import { type Settings, StartError } from "../settings.ts";
import { apiRoutes } from "./api.ts";
import { Gate } from "./gate.ts";
import { answerErrors, bodyTooLarge, Refused } from "./refusals.ts";

/** Nothing here asks for HTTPS, because a home network has none. A proxy that adds it can add HSTS. */
function securityHeaders({ PUBLIC_ADDRESS }: Settings): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // In a cluster a table's socket may be at any process's own address.
        connectSrc: PUBLIC_ADDRESS ? ["'self'", "ws:", "wss:"] : ["'self'"],
        imgSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: { action: "deny" },
  });
}

function trustProxy(app: Express, setting: string | undefined): void {
  if (setting === undefined || /^(false|off)$/i.test(setting)) return;
  try {
    app.set("trust proxy", /^\d+$/.test(setting) ? Number(setting) : /^true$/i.test(setting) || setting);
  } catch {
    throw new StartError(
      "TRUST_PROXY: Expected true, false, a number of hops, or a list of addresses and subnets.",
    );
  }
}

/** Refuses by the declared length, on any route, before a byte of the body is read. */
function capBodies(settings: Settings): RequestHandler {
  return (request, _response, next) => {
    const limit =
      request.method === "PUT" && request.path.endsWith("/pack")
        ? settings.MAX_PACK_BYTES
        : settings.MAX_BODY_BYTES;
    next(Number(request.headers["content-length"]) > limit ? new Refused(bodyTooLarge(limit)) : undefined);
  };
}

/** The build's files are compressed ahead of time, and those under assets/ have their hash in their name. */
function webApp(webDir: string): RequestHandler {
  return sirv(webDir, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders: (response, path) =>
      response.setHeader(
        "Cache-Control",
        path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache",
      ),
  });
}

export function createApp(services: Services, directory: Directory, webDir: string | undefined): Express {
  const { settings, metrics } = services;
  const gate = new Gate(settings);
  const routes = Router();
  routes.get("/healthz", async (_request, response) => {
    const trouble = await directory.trouble();
    if (trouble) throw new Refused(trouble);
    response.json({ ok: true });
  });
  if (metrics) {
    routes.get("/metrics", async (request, response) => {
      if (!gate.isAdmin(request)) {
        gate.request(request);
        throw new Refused(refuse("token-required", "Send ADMIN_TOKEN as the bearer token."));
      }
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
  }
  routes.use("/api", apiRoutes(services, directory, gate));
  if (webDir) routes.get("/{*file}", webApp(webDir));

  const app = express().set("etag", false);
  trustProxy(app, settings.TRUST_PROXY);
  app.use(securityHeaders(settings), capBodies(settings));
  // A proxy may strip PUBLIC_URL's path or pass it on, so the routes answer at both.
  const prefix = new URL(settings.PUBLIC_URL ?? "http://host/").pathname;
  if (prefix !== "/") {
    app.use((request, response, next) => {
      // The page's addresses are relative, so they need the final slash.
      if (`${request.path}/` === prefix) return response.redirect(308, prefix);
      if (request.url.startsWith(prefix)) request.url = request.url.slice(prefix.length - 1);
      next();
    });
  }
  app.use(routes);
  app.use(() => {
    throw new Refused(refuse("not-found", "There is nothing at this address."));
  });
  return app.use(answerErrors(services));
}
