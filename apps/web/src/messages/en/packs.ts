const number = (count: number): string => count.toLocaleString("en");
const pairs = (count: number): string => `${number(count)} ${count === 1 ? "pair" : "pairs"}`;

export const packs = {
  heading: "Pack",
  pairs,
  hostsOwn: "the host's own cards",
  builtInKind: "built in",
  change: "Change pack",
  addOwn: "Use my own cards",
  study: "Study the pack",
  retry: "Try again",
  loading: "Loading…",

  library: {
    title: "Choose a pack",
    builtIn: "Built in",
    remembered: "Your packs",
    rememberedHint: "Kept in this browser only. Save one as CSV to take it elsewhere.",
    noneYet: "Packs that you bring are remembered here.",
    unavailable: "This browser cannot remember packs.",
    gone: "That pack is no longer in this browser.",
    inUse: "In use",
    save: (title: string): string => `Save ${title} as CSV`,
    remove: (title: string): string => `Delete ${title}`,
    confirm: "Delete this pack?",
    confirmYes: "Delete",
    removed: (title: string): string => `Deleted ${title}.`,
  },

  bring: {
    title: "Your own cards",
    paste: "Paste or type your cards",
    example: "el sol - sun\nla luna - moon\nla estrella - star",
    pasteHint: (least: number): string =>
      `One pair a line, and at least ${least}. Copy from a spreadsheet or Quizlet, or type.`,
    pick: "Pick a file",
    pickHint: (megabytes: number): string =>
      `CSV, TSV, Excel (.xlsx), or a text export from Quizlet or Anki, up to ${megabytes} MB.`,
    cannotOpen: "That file could not be opened.",
    preview: "Preview",
    back: "Back",
    use: (count: number): string => `Use ${pairs(count)}`,
    cannotUse: "Use these cards",
    sending: "Sending…",
    notRemembered: "This browser could not remember the pack, so keep your own copy.",
  },

  preview: {
    title: "Title",
    untitled: "My cards",
    summary: (count: number, leftOut: number): string =>
      leftOut === 0
        ? pairs(count)
        : `${pairs(count)}, ${number(leftOut)}\u00a0${leftOut === 1 ? "row" : "rows"}\u00a0left\u00a0out`,
    swap: "Swap sides",
    show: "Rows to show",
    all: "All rows",
    toCheck: (count: number): string => `To check (${number(count)})`,
    rows: "Rows",
    row: "Row",
    leftOut: "Left out.",
    fix: (row: number): string => `Fix row ${row}`,
    keep: "Keep",
    takeOut: "Leave out",
    cancel: "Cancel",
    overLimit: (length: number, limit: number): string =>
      `${number(length)} characters, of at most ${limit}.`,
  },

  layout: {
    heading: "Separator, encoding and columns",
    separator: "Separator",
    separators: {
      tab: "Tab",
      comma: "Comma",
      semicolon: "Semicolon",
      pipe: "Vertical bar",
      dash: "Dash",
      colon: "Colon",
      equals: "Equals sign",
      space: "Space",
    },
    lineBreak: "Line break",
    blankLine: "Blank line",
    cardSeparator: "Between cards",
    other: "Something else",
    typeIt: (label: string): string => `${label}, as typed`,
    encoding: "Encoding",
    sheet: "Sheet",
    nameColumn: "Names from column",
    meaningColumn: "Meanings from column",
    header: "The first row is a header",
    joinLines: "A line with no separator continues the card before",
    html: "Remove HTML formatting",
  },

  name: "Name",
  meaning: "Meaning",

  pager: {
    previous: "Previous page",
    next: "Next page",
    page: "Page",
    range: (first: number, last: number, all: number): string =>
      `${number(first)}–${number(last)} of ${number(all)}`,
  },

  studying: {
    mode: "How to study",
    cards: "Flashcards",
    list: "List",
    search: "Search the pack",
    nothingFound: "No pair has that in it.",
    reveal: "Show the meaning",
    previous: "Previous card",
    next: "Next card",
    shuffle: "Shuffle",
    place: (at: number, all: number): string => `${number(at)} of ${number(all)}`,
  },
};
