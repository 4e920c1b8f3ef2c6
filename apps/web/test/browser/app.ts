import { startTestServer } from "@matchtable/testing/test-server";
import { chromium, type Page } from "playwright-core";
import { findChromium } from "./chromium.ts";

export const SIZES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
  television: { viewport: { width: 1920, height: 1080 } },
};

/** A name that is not localhost, so pages are an insecure context, as on a home network. It resolves to loopback. */
export const PLAIN_HOST = "matchtable.test";

// The address bar's pop-ups cost each context as much CPU as the app does. This list replaces Playwright's
// own, so the rest repeats what that turns off to keep navigation steady and the browser off the network.
const UNWANTED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup
  AvoidUnnecessaryBeforeUnloadCheckSync AvoidCorsURLLoaderRestartOnRedirect DestroyProfileOnBrowserClose
  PaintHolding HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch Translate`.split(/\s+/);

export interface Visitor {
  size?: keyof typeof SIZES;
  dark?: boolean;
  /** Animations are off unless this is set. */
  motion?: boolean;
  /** First-time tips are off unless this is set. */
  tips?: boolean;
  /** The 64 hex digits that this browser adds to every shuffle. */
  bits?: string;
  /** Where to find the app, if not at the server's own address. */
  url?: string;
  /** Device pixels per CSS pixel, for screenshots. */
  scale?: number;
  /** The browser's own language. */
  locale?: string;
}

/** A server with the built app, and a Chromium to visit it. Options other than `webDir` go to `startTestServer`. */
export async function openApp(options) {
  const server = await startTestServer(options);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, `--disable-features=${UNWANTED_FEATURES}`],
  });
  const problems: string[] = [];

  return {
    server,

    /** The home page in a browser of its own, with its own storage. */
    async visit(visitor: Visitor = {}): Promise<Page> {
      const url = (visitor.url ?? server.url).replace(/\/?$/, "/");
      const context = await browser.newContext({
        ...SIZES[visitor.size ?? "desktop"],
        baseURL: url,
        deviceScaleFactor: visitor.scale,
        locale: visitor.locale,
        colorScheme: visitor.dark ? "dark" : "light",
        reducedMotion: visitor.motion ? "no-preference" : "reduce",
      });
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => problems.push(`Page error: ${error.error().stack}`));
      context.on("console", (line) => {
        // Lingui's warning means that a message's catalogue was not loaded, so that the page shows its id.
        if (/Content.Security.Policy|Uncompiled message/i.test(line.text())) problems.push(line.text());
      });
      context.on("request", (request) => {
        const target = request.url();
        if (/^https?:/.test(target) && !target.startsWith(url))
          problems.push(`Request outside the app: ${target}`);
      });
      await context.addInitScript(preparePage, { bits: visitor.bits, tips: visitor.tips });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },

    /** Closes every page, and throws if any had an error, broke the security policy, lacked a message or called elsewhere. */
    async clear() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      if (problems.length > 0) throw new Error(problems.splice(0).join("\n"));
    },

    async close() {
      try {
        await this.clear();
      } finally {
        await browser.close();
        await server.close();
      }
    },
  };
}

export type App = Awaited<ReturnType<typeof openApp>>;

function preparePage({ bits, tips }) {
  // A violation that a script catches, such as a library trying `eval`, is otherwise not logged.
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile }) =>
    console.error(`Content Security Policy: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
  );
  if (!tips && location.protocol !== "about:") localStorage.setItem("matchtable:tips", "false");
  if (!bits) return;
  const random = crypto.getRandomValues.bind(crypto);
  // Only a contribution is 32 bytes long. Intent ids stay random, or a reloaded page would repeat them.
  crypto.getRandomValues = (array) => {
    if (array.byteLength !== 32) return random(array);
    array.set(bits.match(/../g).map((byte) => Number.parseInt(byte, 16)));
    return array;
  };
}
