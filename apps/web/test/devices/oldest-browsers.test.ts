import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { OLDEST_IN_WORDS } from "../../oldest-browsers.ts";
import { browserSuite } from "../browser/harness.ts";
import { tooNewInScript, tooNewInStyles } from "./too-new.ts";

/** What the build may hold although an old browser lacks it. A name without its value stands for any value. */
const ALLOWED = [
  // The page looks before it uses these.
  "navigator.share navigator.userActivation navigator.vibrate navigator.wakeLock .togglePopover()",
  "Notification.permission Notification.requestPermission",
  // So do the libraries that use these.
  ".moveBefore() Symbol.dispose Uint8Array.fromHex .fromHex() .toHex() Error.captureStackTrace URL.canParse",
  "Symbol.asyncDispose",
  // A transport of Colyseus's that is never chosen.
  "WebTransport",
  // Polish, which a browser does without.
  "cursor resize scrollbar-color scrollbar-width text-wrap forced-color-adjust text-size-adjust",
  "-webkit-tap-highlight-color",
].flatMap((names) => names.split(" "));

test.each([
  ["/(?<!a)b/", "lookbehind"],
  ['new RegExp("(?<=a)b")', "lookbehind"],
  ["/[a]/v", "syntax"],
  ["class A { static {} }", "static block"],
  ["Object.groupBy([], f)", "Object.groupBy"],
  ["AbortSignal.any([])", "AbortSignal.any"],
  ["new Intl.Segmenter()", "Intl.Segmenter"],
  ["new DecompressionStream(f)", "DecompressionStream"],
  ["requestIdleCallback(f)", "requestIdleCallback"],
  ["a.isWellFormed()", ".isWellFormed()"],
])("the check finds %s", (code, what) => {
  expect(tooNewInScript(code)).toContainEqual(expect.stringContaining(what));
});

test.each([
  ["@media (width>=1px){a{top:0}}", "range media query"],
  ["a{& b{top:0}}", "nesting"],
  ["a{color:color-mix(in srgb,red,blue)}", "color-mix()"],
  ["a{height:2lh}", "the unit lh"],
  ["a{grid-template-rows:subgrid}", "grid-template-rows: subgrid"],
  ["a:popover-open{top:0}", ":popover-open"],
])("the check finds %s", (code, what) => {
  expect(tooNewInStyles(code)).toEqual([what]);
});

browserSuite("the oldest browsers", {}, (app) => {
  test("lack nothing that the build needs", () => {
    const assets = join(inject("webDir"), "assets");
    const files = readdirSync(assets).filter((name) => /\.(js|css)$/.test(name));
    const faults = files.flatMap((name) =>
      (name.endsWith(".js") ? tooNewInScript : tooNewInStyles)(readFileSync(join(assets, name), "utf8"))
        .filter((what) => !ALLOWED.includes(what.split(": ")[0]))
        .map((what) => `${what} in ${name}`),
    );
    expect(files.length).toBeGreaterThan(10);
    expect(faults).toEqual([]);
  });

  test("are named in the docs, and to a browser that is older", async () => {
    expect(readFileSync(join(import.meta.dirname, "../../../../docs/browsers.md"), "utf8")).toContain(
      OLDEST_IN_WORDS,
    );
    const page = await app.visit({ size: "phone" });
    expect(await page.getByText("too old").isVisible()).toBe(false);
    // As in iOS 15.
    await page.addInitScript(() => delete AbortSignal.timeout);
    await page.reload();
    await page.getByRole("heading", { name: "This browser is too old" }).waitFor();
    expect(await page.locator("body").innerText()).toContain(OLDEST_IN_WORDS);
    expect(await page.getByRole("button").count()).toBe(0);
  });
});
