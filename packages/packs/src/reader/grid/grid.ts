import type { Notice } from "../make-notice.ts";
import type { Doubt, Layout, RowStatus } from "../parsed-pack.ts";

export interface Row extends RowStatus {
  /** A note of an Anki package has no cell for a field that its type lacks. */
  readonly cells: readonly string[];
  /** Where this row's name and meaning are, unless other columns are asked for. */
  readonly columns?: readonly [number, number];
}

export interface Sides {
  readonly texts: readonly [string, string];
  readonly doubt?: Doubt;
}

/** What texts, workbooks and packages have in common: rows of cells, none of them blank. */
export interface Grid {
  readonly rows: readonly Row[];
  readonly header?: Row;
  /** Columns that the file itself says are not card text. */
  readonly skippedColumns?: readonly number[];
  /** The file is a saved pack, so a row that looks like a total or an error is a pair all the same. */
  readonly verbatim?: boolean;
  /** Makes a pair's sides of its two cells, where they are not the cells themselves. */
  readonly sidesOf?: (cells: Sides["texts"]) => Sides;
  /** What to say of the rows' own `columns`. */
  readonly columnNotices?: readonly Notice[];
  readonly title?: string;
  readonly layout: Layout;
  readonly decks?: readonly string[];
  readonly sheets?: readonly string[];
  readonly notices: readonly Notice[];
}
