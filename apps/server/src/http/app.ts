import { refusal } from "@matchtable/protocol";
import express, { type Express, type RequestHandler, Router } from "express";
import helmet from "helmet";
import sirv from "sirv";
import type { Processes } from "../admin/processes.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import type { Services } from "../services.ts";
import { type Settings, StartError } from "../settings.ts";
import { AddressLimits } from "./address-limits.ts";
import { adminRoutes } from "./admin.ts";
import { apiRoutes } from "./api.ts";
import { answerErrors, Refused } from "./errors.ts";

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
    next(
      Number(request.headers["content-length"]) > limit
        ? new Refused(refusal("body-too-large", { limit }))
        : undefined,
    );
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

/** `processes` is absent without ADMIN_TOKEN. */
export function createApp(
  services: Services,
  rooms: RoomCache,
  processes: Processes | undefined,
  webDir: string | undefined,
): Express {
  const { settings, metrics } = services;
  const limits = new AddressLimits(settings);
  const routes = Router();
  routes.get("/healthz", async (_request, response) => {
    if (rooms.trouble) throw new Refused(rooms.trouble);
    if (!(await services.store.answers())) throw new Refused(refusal("store-unavailable"));
    response.json({ ok: true });
  });
  if (metrics) {
    routes.get("/metrics", async (request, response) => {
      limits.admin(request);
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
  }
  routes.use("/api", apiRoutes(services, rooms, limits));
  if (processes) routes.use("/api/admin", adminRoutes(services, rooms, processes, limits));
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
    throw new Refused(refusal("not-found"));
  });
  return app.use(answerErrors(services));
}
