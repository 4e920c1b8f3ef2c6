/**
 * Everything that the reader has to say, as ICU messages. A key is a code, or `code.reason` where one code has
 * several causes. The command formats these as they stand, and the web app extracts them for translation.
 */
export const NOTICES = {
  // Why a source cannot be read at all.
  "too-large.file": "The file is over the limit of {megabytes} MB.",
  "too-large.text": "The text is over the limit of {megabytes} MB.",
  "too-large.unpacked": "Unpacked, the workbook is over the limit of {megabytes} MB.",
  "too-large.package":
    "The Anki package is over the limit of {megabytes, number} MB. Export it without its media.",
  "too-large.collection":
    "Unpacked, the package's notes are over the limit of {megabytes} MB. Export one deck of it, without scheduling.",
  "too-large.files":
    "The Anki package holds over {limit, plural, one {# file} other {# files}}. Export it without its media.",
  "too-large.notes":
    "The Anki package has over {limit, plural, one {# note} other {# notes}}. Export one deck of it.",
  "too-large.sheets": "The workbook has over {limit, plural, one {# sheet} other {# sheets}}.",
  "too-large.cells":
    "The workbook spans over {limit, plural, one {# cell} other {# cells}}. Copy the pairs to a new one.",
  "too-many-pairs.rows":
    "There are over {rows, plural, one {# row} other {# rows}}, and a pack holds at most {limit, plural, one {# pair} other {# pairs}}.",
  "too-many-columns":
    "A row has over {limit, plural, one {# column} other {# columns}}. Put each pair on a row of its own.",
  "damaged-file": "This workbook is damaged or incomplete. Open it and save it again.",
  "damaged-file.anki": "This Anki package is damaged or incomplete. Download or export it again.",
  "cannot-open": "That file could not be opened.",
  "unknown-deck": "No deck is called “{name}”. Try {decks}.",
  "unknown-column": "No column or field is called “{name}”. Try {headings}.",
  "unknown-column.no-header": "No column is called “{name}”, since there is no header. Give its number.",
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
  "unsupported-file.anki": "This is an Anki package under another name. Rename it to end in .apkg.",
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
  "too-few-pairs.pictures":
    "One side of these cards is a picture, and only text can be played. If there are other columns, choose two that hold text.",
  "too-many-pairs":
    "Found {pairs, plural, one {# pair} other {# pairs}}, and a pack holds at most {limit, plural, one {# pair} other {# pairs}}. {parts, plural, other {Choose one of the # parts.}}",

  // Guesses about the whole file that could be wrong.
  "guess.encoding":
    "The file is not Unicode, and was read as {encoding}. If any letters look wrong, choose another encoding.",
  "guess.separator": `The lines could be split ${atSeparator("used")} or ${atSeparator("rival")}, and were split ${atSeparator("used")}. Choose the separator if that is wrong.`,
  "guess.spaces": "The lines have no clear separator, and were split at spaces.",
  "guess.card-separator": "Each “{text}” was taken to end a card.",
  "guess.quotes": "Quotation marks around a whole side were taken to be a spreadsheet's, and removed.",
  "guess.html":
    "Some cards hold HTML, which was kept as it is written. Choose to remove HTML if it is only formatting.",
  "guess.pictures": "Most rows hold a picture, so the cards were read as HTML.",
  "guess.sounds": "The cards' sounds were left out.",
  "guess.decks":
    "{count, plural, =2 {Both decks were read.} other {All # decks were read.}} Choose a deck to play only that one.",
  "guess.fields":
    "In “{type}” notes, names were taken from “{name}” and meanings from “{meaning}”, leaving out {unused}. Choose the fields if that is wrong.",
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
  "omission.picture": "One side is only a picture.",
  "omission.sound": "One side is only a sound.",
  "omission.other-fields": "It is a type of note that has neither of the chosen fields.",
  "omission.too-long": "A side is longer than {limit, plural, one {# character} other {# characters}}.",
  "omission.extra-cells": "It has more cells than the header, so its columns may have shifted.",
  "omission.error-value": "It holds a spreadsheet's error value.",
  "omission.damaged": "Some of its characters are not valid in this encoding.",
  "omission.duplicate": "It repeats an earlier pair.",
  "omission.removed": "You took it out.",

  // Why a row that is in the pack deserves a look.
  "doubt.joined": "What follows it has no separator, and was read as more of its meaning.",
  "doubt.joined-name": "The lines above it have no separator, and were read as the start of its name.",
  "doubt.after-joined": "The line above it went to the card before, but may be the start of this name.",
  "doubt.picture": "It has a picture, which will not be shown.",
  "doubt.formula": "It has a formula that cannot be shown as plain text, which was kept as it is written.",
  "doubt.look-alike":
    "A side looks like another row's, but has letters of another alphabet, so the two will not match.",
  "doubt.several-separators": "It has the separator more than once, so check where it was split.",
  "doubt.other-separator": "It lacks the usual separator, and was split at another.",
  "doubt.open-quote": "It opens a quotation mark that is never closed, which was kept as text.",
  "doubt.maybe-header": "It was read as a pair, but may be a header.",
  "doubt.maybe-title": "It was read as a pair, but may be a title.",
  "doubt.lost-letters": "Its letters seem to have been lost or garbled when the file was saved.",

  // The items of the lists in the sentences above.
  "item.name": "“{name}”",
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
