import { mediaSignal } from "../../kit/index.ts";
import "./frame.css";

/** There is room for a side panel. */
export const wide = mediaSignal("(min-width: 64rem) and (min-height: 32rem)");
