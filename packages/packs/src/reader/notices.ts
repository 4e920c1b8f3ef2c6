/**
 * Everything that the reader has to say, as ICU messages. A key is a code, or `code.reason` where one code has
 * several causes. The command formats these as they stand, and the web app extracts them for translation.
 */
export const NOTICES = {
  // Why a source cannot be read at all.
  "too-large.file": "The file is over the limit of {megabytes} MB.",
  "too-large.text": "The text is over the limit of {megabytes} MB.",
  "too-large.unpacked": "Unpacked, the workbook is over the limit of {megabytes} MB.",
  "too-large.sheets": "The workbook has over {limit, plural, one {# sheet} other {# sheets}}.",
  "too-large.cells":
    "The workbook spans over {limit, plural, one {# cell} other {# cells}}. Copy the pairs to a new one.",
  "too-many-pairs.rows":
    "There are over {rows, plural, one {# row} other {# rows}}, and a pack holds at most {limit, plural, one {# pair} other {# pairs}}.",
  "too-many-columns":
    "A row has over {limit, plural, one {# column} other {# columns}}. Put each pair on a row of its own.",
  "damaged-file": "This workbook is damaged or incomplete. Open it and save it again.",
  "unknown-encoding": "“{label}” is not an encoding. Try windows-1252 or utf-8.",
  "unknown-sheet": "No sheet is called “{name}”. Try {sheets}.",
  "unsupported-file.old-office":
    "This is an old Office file (.xls or .doc) or a workbook with a password, which cannot be read. Save it as .xlsx or CSV first.",
  "unsupported-file.xlsb":
    "This is a binary workbook (.xlsb), which cannot be read. Save it as .xlsx or CSV first.",
  "unsupported-file.open-document":
    "This is an OpenDocument file, which cannot be read. Save it as .xlsx or CSV first.",
  "unsupported-file.iwork":
    "This is a Numbers or Pages document, which cannot be read. Save it as .xlsx or CSV first.",
  "unsupported-file.word":
    "This is a Word or PowerPoint document, which cannot be read. Copy the pairs out of it and paste them, or save them as CSV.",
  "unsupported-file.pdf":
    "This is a PDF, which cannot be read. Copy the pairs out of it and paste them, or save them as CSV.",
  "unsupported-file.rich-text":
    "This is a rich text document, which cannot be read. Copy the pairs out of it and paste them, or save them as CSV.",
  "unsupported-file.web-page":
    "This is a web page or an XML file, which cannot be read. Copy the pairs out of it and paste them, or save them as CSV.",
  "unsupported-file.json":
    "This is JSON, which cannot be read. Copy the pairs out of it and paste them, or save them as CSV.",
  "unsupported-file.image": "This is an image, which cannot be read. Use a CSV, text or .xlsx file.",
  "unsupported-file.media":
    "This is an image, a sound or a video, which cannot be read. Use a CSV, text or .xlsx file.",
  "unsupported-file.zip":
    "This is a zip archive with no workbook in it, which cannot be read. Use a CSV, text or .xlsx file.",
  "unsupported-file.binary":
    "This is binary data, or text in another encoding, which cannot be read. Use a CSV, text or .xlsx file.",
  "unsupported-file.anki":
    "This is an Anki package, which cannot be read. In Anki, export the deck as “Notes in Plain Text” instead.",
  "unsupported-file.database":
    "This is a database, which cannot be read. Export its cards as plain text first.",
  "unsupported-file.compressed": "This is a compressed archive, which cannot be read. Unpack it first.",
  "unsupported-file.utf-32": "This is UTF-32 text, which cannot be read. Save it as UTF-8 first.",

  // Why the pairs that were read cannot be played.
  empty: "There are no pairs here. A pack needs at least {limit, number}.",
  "no-separator":
    "No separator was found between names and meanings. Write each line as “name - meaning”, or choose the separator.",
  "too-few-pairs":
    "Found {pairs, plural, one {# pair} other {# pairs}}. A pack needs at least {limit, number} to play.",
  "too-few-pairs.rows-left-out":
    "Found {pairs, plural, one {# pair} other {# pairs}}, with {rows, plural, one {# row} other {# rows}} left out. A pack needs at least {limit, number} to play.",
  "too-many-pairs":
    "Found {pairs, plural, one {# pair} other {# pairs}}, and a pack holds at most {limit, plural, one {# pair} other {# pairs}}.",

  // Guesses about the whole file that could be wrong.
  "guess.encoding":
    "The file is not Unicode, and was read as {encoding}. If any letters look wrong, choose another encoding.",
  "guess.separator": `The lines could be split ${atSeparator("used")} or ${atSeparator("rival")}, and were split ${atSeparator("used")}. Choose the separator if that is wrong.`,
  "guess.spaces": "The lines have no clear separator, and were split at spaces.",
  "guess.card-separator": "Each “{text}” was taken to end a card.",
  "guess.quotes": "Quotation marks around a whole side were taken to be a spreadsheet's, and removed.",
  "guess.html":
    "Some cards hold HTML, which was kept as it is written. Choose to remove HTML if it is only formatting.",
  "guess.header": "Row {row} (“{text}”) was taken as the header. Turn the header off if it is a pair.",
  "guess.one-column": "Row {row} heads only one column, so the names or the meanings may be missing.",
  "guess.columns":
    "Names were taken from column {name} and meanings from column {meaning}, {count, plural, one {leaving out column {unused}} other {leaving out columns {unused}}}. Choose the columns if that is wrong.",
  "guess.sheet": "The sheet “{name}” was read, and not {others}. Choose the sheet if that is wrong.",

  // Why a row is not in the pack.
  "omission.title": "It looks like a title or a heading.",
  "omission.header": "It looks like another header.",
  "omission.comment": "It looks like a comment or a ruled line.",
  "omission.total": "It looks like a total.",
  "omission.no-separator": "It has no separator between a name and a meaning.",
  "omission.no-name": "It has no name.",
  "omission.no-meaning": "It has no meaning.",
  "omission.too-long": "A side is longer than {limit, plural, one {# character} other {# characters}}.",
  "omission.extra-cells": "It has more cells than the header, so its columns may have shifted.",
  "omission.error-value": "It holds a spreadsheet's error value.",
  "omission.damaged": "Some of its characters are not valid in this encoding.",
  "omission.duplicate": "It repeats an earlier pair.",
  "omission.removed": "You took it out.",

  // Why a row that is in the pack deserves a look.
  "doubt.joined": "What follows it has no separator, and was read as more of its meaning.",
  "doubt.several-separators": "It has the separator more than once, so check where it was split.",
  "doubt.other-separator": "It lacks the usual separator, and was split at another.",
  "doubt.open-quote": "It opens a quotation mark that is never closed, which was kept as text.",
  "doubt.maybe-header": "It was read as a pair, but may be a header.",
  "doubt.maybe-title": "It was read as a pair, but may be a title.",
  "doubt.lost-letters": "Its letters seem to have been lost or garbled when the file was saved.",

  // The items of the lists in the sentences above.
  "item.sheet": "“{name}”",
  "item.column": "{number} (“{label}”)",
  "item.more": "{count, plural, one {# more} other {# more}}",

  // The choices of separator.
  "separator.tab": "Tab",
  "separator.comma": "Comma",
  "separator.semicolon": "Semicolon",
  "separator.pipe": "Vertical bar",
  "separator.dash": "Dash",
  "separator.colon": "Colon",
  "separator.equals": "Equals sign",
  "separator.space": "Space",

  // The choices of encoding, by their WHATWG labels.
  "encoding.utf-8": "Unicode (UTF-8)",
  "encoding.utf-16le": "Unicode (UTF-16 LE)",
  "encoding.utf-16be": "Unicode (UTF-16 BE)",
  "encoding.windows-1252": "Western (Windows-1252)",
  "encoding.macintosh": "Western (Mac Roman)",
  "encoding.windows-1250": "Central European (Windows-1250)",
  "encoding.iso-8859-2": "Central European (ISO 8859-2)",
  "encoding.windows-1254": "Turkish (Windows-1254)",
  "encoding.windows-1257": "Baltic (Windows-1257)",
  "encoding.windows-1258": "Vietnamese (Windows-1258)",
  "encoding.windows-1251": "Cyrillic (Windows-1251)",
  "encoding.x-mac-cyrillic": "Cyrillic (Mac)",
  "encoding.koi8-u": "Cyrillic (KOI8)",
  "encoding.ibm866": "Cyrillic (DOS 866)",
  "encoding.windows-1253": "Greek (Windows-1253)",
  "encoding.windows-1255": "Hebrew (Windows-1255)",
  "encoding.windows-1256": "Arabic (Windows-1256)",
  "encoding.windows-874": "Thai (Windows-874)",
  "encoding.shift_jis": "Japanese (Shift JIS)",
  "encoding.euc-jp": "Japanese (EUC-JP)",
  "encoding.euc-kr": "Korean (EUC-KR)",
  "encoding.gb18030": "Simplified Chinese (GB 18030)",
  "encoding.big5": "Traditional Chinese (Big5)",
} as const;

/** Languages inflect a separator's name after "at", so it is chosen inside the sentence. */
function atSeparator<const Name extends string>(name: Name) {
  return `{${name}, select, tab {at tabs} comma {at commas} semicolon {at semicolons} pipe {at vertical bars} dash {at dashes} colon {at colons} equals {at equals signs} space {at spaces} line {at line breaks} other {at “{${name}Text}”}}` as const;
}
