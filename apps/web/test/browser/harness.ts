import { afterAll, afterEach, beforeAll, describe, inject } from "vitest";
import { type App, openApp } from "./app.ts";

export * from "./steps.ts";

/** A `describe` with a server and a browser, skipped without Chromium. `app` is filled in before its first test. */
export function browserSuite(title: string, serverOptions: object, define: (app: App) => void) {
  const webDir = inject("webDir");
  describe.skipIf(!webDir)(title, () => {
    const app = {} as App;
    beforeAll(async () => {
      Object.assign(app, await openApp({ webDir, ...serverOptions }));
    });
    afterEach(() => app.clear?.());
    afterAll(() => app.close?.());
    define(app);
  });
}
