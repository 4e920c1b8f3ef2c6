import type { Pair } from "@matchtable/rules";
import type { Notice, ReasonFor } from "./make-notice.ts";

/** A file, its bytes, or text that was pasted. Only a file can be read in part, as a large Anki package needs. */
export type Source =
  | (({ readonly file: Blob } | { readonly bytes: Uint8Array }) & { readonly fileName?: string })
  | { readonly text: string };

/** A column's index from 0, or its heading in any letter case. */
export type ColumnRef = number | string;

/** How a source is laid out. The reader works out whatever it is not told. */
export interface Layout {
  /** A label of the WHATWG Encoding Standard. */
  readonly encoding?: string;
  /** Between the sides: one of `SEPARATOR_NAMES`, or the text itself. */
  readonly separator?: string;
  /** The text between cards. */
  readonly cardSeparator?: string;
  /** Whether a line with no separator continues the card before it, or else begins the next. */
  readonly joinLines?: boolean | "next";
  /** Whether the numbers or bullets of a list are removed. */
  readonly listMarks?: boolean;
  /** Whether quotation marks around a side are CSV's, and so are removed. */
  readonly quotes?: boolean;
  /** Whether an Anki cloze becomes a sentence with gaps and its answer, or is filled in. */
  readonly clozes?: boolean;
  /** The deck of an Anki package, with those inside it. Empty for all. */
  readonly deck?: string;
  /** Whether cells hold HTML, to be reduced to its text. */
  readonly html?: boolean;
  readonly sheet?: string;
  readonly header?: boolean;
  /** The names' column and the meanings', from 0. */
  readonly columns?: readonly [number, number];
  /** The column whose text is shown above the first of `columns`. */
  readonly readings?: number;
}

/** A run of a source's pairs, counted from 1. */
export interface Part {
  readonly first: number;
  readonly last: number;
}

/** What decides how a source is cut into cells. */
export type CellLayout = Omit<Layout, "columns" | "readings">;

export interface ReadOptions extends CellLayout {
  readonly columns?: readonly [ColumnRef, ColumnRef];
  readonly readings?: ColumnRef;
  /** Which of `ParsedPack.parts` to take, from 1. */
  readonly part?: number;
  readonly swap?: boolean;
  /** How many blank rows follow the last, for `fixes` to fill in. */
  readonly added?: number;
  /** By row number: what the row should say, or null to leave it out. */
  readonly fixes?: ReadonlyMap<number, Pair | null>;
}

/** Why a row is not in the pack. */
export type Omission = ReasonFor<"omission">;

/** Why a row that is in the pack deserves a look. */
export type Doubt = ReasonFor<"doubt">;

export interface RowStatus {
  /** From 1: the line of a text, the row of a sheet, or the card where cards are not on lines of their own. */
  readonly row: number;
  readonly omission?: Omission;
  readonly doubt?: Doubt;
}

export interface Entry extends RowStatus, Pair {}

/** A source that cannot be shown at all. */
export interface RefusedSource {
  readonly error: Notice;
}

export interface ParsedPack {
  /** From the file's own title or its name. It may be empty. */
  readonly title: string;
  readonly pairs: readonly Pair[];
  /** Every row but the header and blank ones, in the pack or not. */
  readonly entries: readonly Entry[];
  /** Guesses about the whole file that could be wrong. */
  readonly notices: readonly Notice[];
  /** Why these pairs cannot be played. Another layout or a fix may solve it. */
  readonly problem?: Notice;
  /** The layout that was used. It lacks what does not apply, such as a workbook's separator. */
  readonly layout: Layout;
  readonly sheets: readonly string[];
  readonly decks: readonly string[];
  /** Empty unless there are more pairs than a pack holds. */
  readonly parts: readonly Part[];
  /** The columns that hold anything, each with its heading or else its first cell. */
  readonly columns: readonly { readonly index: number; readonly label: string }[];
}
