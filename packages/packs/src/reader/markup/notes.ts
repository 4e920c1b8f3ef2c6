import { FAR_TOO_LONG } from "../card-text.ts";
import type { Grid, Row, Sides } from "../grid/grid.ts";
import { notice } from "../make-notice.ts";
import { PICTURE, SOUND } from "../media.ts";
import type { CellLayout } from "../parsed-pack.ts";
import { readCloze } from "./cloze.ts";
import { plainFormulas } from "./formulas.ts";
import { htmlText } from "./html.ts";

const SOUND_TAG = /\[sound:[^[\]]*\]/gi;
const SPEECH_TAG = /\[\/?anki:[^[\]]*\]/gi;
const OCCLUSION = /\{\{c[\d,]+::image-occlusion:/;

/** An Anki note's fields as text, with a mark in place of each picture and sound. */
export function plainNote(row: Row, html: boolean): Row {
  const cells = row.cells.map((cell) =>
    (html ? htmlText(cell) : cell).replace(SOUND_TAG, SOUND).replace(SPEECH_TAG, ""),
  );
  if (!cells.some((cell) => OCCLUSION.test(cell))) return { ...row, cells };
  return { ...row, cells: cells.map((cell) => (OCCLUSION.test(cell) ? PICTURE : cell)), omission: "picture" };
}

/** Adds to a grid of plain notes what Anki does only when it shows a card: clozes and formulas. */
export function asNotes(grid: Grid, { clozes = true }: CellLayout): Grid {
  const anyCell = (text: string): boolean =>
    grid.rows.some(({ cells }) => cells.some((cell) => cell.includes(text)));
  return {
    ...grid,
    sidesOf: (fields) => sidesOf(fields, clozes),
    layout: anyCell("{{c") ? { ...grid.layout, clozes } : grid.layout,
    notices: anyCell(SOUND) ? [...grid.notices, notice("guess.sounds")] : grid.notices,
  };
}

function sidesOf(fields: Sides["texts"], gaps: boolean): Sides {
  if (fields.some((field) => field.length > FAR_TOO_LONG)) return { texts: fields };
  const [first, second] = fields.map(readCloze);
  const cloze = gaps && (first ?? second);
  const name = plainFormulas(cloze ? cloze.gapped : (first?.whole ?? fields[0]));
  const meaning = plainFormulas(cloze ? cloze.answer : (second?.whole ?? fields[1]));
  return { texts: [name.text, meaning.text], doubt: name.unread || meaning.unread ? "formula" : undefined };
}
