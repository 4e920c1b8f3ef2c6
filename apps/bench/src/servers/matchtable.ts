/** The server that `matchtable serve` starts, with one difference: its seed is fixed, so that deals can be repeated. */
import { keepHeapSmall, readSettings, startServer } from "@matchtable/server";
import { SEED } from "../recording.ts";

keepHeapSmall();
const { url, log } = await startServer(readSettings(process.env), { newSeed: () => SEED });
log.info({ url }, "listening");
