import type { Notice } from "../make-notice.ts";
import type { Layout, RowStatus } from "../parsed-pack.ts";

export interface Row extends RowStatus {
  readonly cells: readonly string[];
}

/** What texts and workbooks have in common: rows of cells, none of them blank. */
export interface Grid {
  readonly rows: readonly Row[];
  readonly header?: Row;
  /** Columns that the file itself says are not card text. */
  readonly skippedColumns?: readonly number[];
  /** The file is a saved pack, so a row that looks like a total or an error is a pair all the same. */
  readonly verbatim?: boolean;
  readonly layout: Layout;
  readonly sheets?: readonly string[];
  readonly notices: readonly Notice[];
}
