import { strToU8, zipSync } from "fflate";

export const FRENCH = [
  ["le cerf", "deer, stag"],
  ["la montagne", "mountain"],
  ["le cœur", "heart, core"],
  ["l’été", "summer"],
  ["l’arc-en-ciel", "rainbow"],
  ["l’étoile", "star"],
  ["la rivière", "river, stream"],
  ["le château", "castle"],
  ["célèbre", "well-known"],
  ["la fenêtre", "window"],
];

export const PLAIN = FRENCH.map(([name, meaning]) => [name, meaning.split(",")[0]]);

export function joined(rows, between = "\t", end = "\n") {
  return rows.map((cells) => cells.join(between)).join(end);
}

export function csv(rows, delimiter = ",") {
  const field = (cell) =>
    cell.includes(delimiter) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return `${joined(
    rows.map((cells) => cells.map(field)),
    delimiter,
    "\r\n",
  )}\r\n`;
}

/** Each sheet is rows of cells, or raw XML. A cell is text, a number, or `{ v, s, t, f }` as the format has them. */
export function workbook(sheets, { styles = "", hidden = "", settings = "", after = "", extra = {} } = {}) {
  const names = Object.keys(sheets);
  const cell = (value, address) => {
    if (typeof value === "string")
      return `<c r="${address}" t="inlineStr"><is><t>${value.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></is></c>`;
    const { v, s = 0, t = "n", f } = typeof value === "number" ? { v: value } : value;
    return `<c r="${address}" s="${s}" t="${t}">${f ? `<f>${f}</f>` : ""}<v>${v}</v></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${"ABCDEFGH"[column]}${at + 1}`)).join("")}</row>`;
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const list = (each) => names.map(each).join("");
  const parts = {
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${[
      ["workbook", "sheet.main"],
      ["styles", "styles"],
    ]
      .map(
        ([part, kind]) =>
          `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`,
      )
      .join("")}</Types>`,
    "xl/workbook.xml": `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${type}"><workbookPr ${settings}/><sheets>${list(
      (name, at) => `<sheet name="${name}" state="${name === hidden ? "hidden" : "visible"}" r:id="s${at}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${list(
      (_, at) => `<Relationship Id="s${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`,
    )}</Relationships>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    ...extra,
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    const data = typeof rows === "string" ? rows : rows.map(row).join("");
    parts[`xl/worksheets/${at}.xml`] = `<worksheet><sheetData>${data}</sheetData>${after}</worksheet>`;
  }
  return zip(parts);
}

export function zip(parts) {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));
}
