import type { Encoding } from "./encodings.ts";

// Model-written: each language's letters beyond ASCII, roughly from the commonest to the rarest.
const WESTERN = [
  "éèàêçôîâûùœëï",
  "üäößé",
  "áíóéñúü",
  "ãçáéíóêõúâôà",
  "àèùòìéó",
  "åäöé",
  "åøæé",
  "ëéïèöü",
  "áíðóæöúéþ",
  "äõüö",
  "éáíóüöäèãñçúàôâêëøåïîßõòìùûæœ",
];
const CENTRAL = ["łęąóżśćńź", "íáéěýřžčšůúňťďó", "áíýčéžšúľťôňäóďĺŕ", "áéöóőüíúű", "čšžćđ", "ăţşîâ"];
const CYRILLIC = [
  "оаеинтрслвкмдпуяыьгзбчйхжшюцщэфёъ",
  "оаніивтрескдлумпязьгбчхцйжюшєїщфґ",
  "аиоенрстјвдкулпмзгбшчцћњжљхфђџ",
];

export const ALPHABETS: Readonly<Partial<Record<Encoding, readonly string[]>>> = {
  "windows-1252": WESTERN,
  macintosh: WESTERN,
  "windows-1250": CENTRAL,
  "iso-8859-2": CENTRAL,
  "windows-1254": ["ıüşçğöİâî"],
  "windows-1257": ["ėšųžįąūčę", "āēīšūņļžķģč"],
  "windows-1258": ["\u0301\u0323\u0300ưêđôơâ\u0309àáă\u0303óíúùéè"],
  "windows-1251": CYRILLIC,
  "x-mac-cyrillic": CYRILLIC,
  "koi8-u": CYRILLIC,
  ibm866: CYRILLIC,
  "windows-1253": ["αοιετνρσκπμλςυηάίόέγήδωύχθφβώξζψϊ"],
  "windows-1255": ["יוהלארתמבשנעםדחקפכסןגצטזךףץ"],
  "windows-1256": ["اليمرونبةتدعسهفقكحجأشطصىخزضثإذغءئظآؤپگچکژ"],
  "windows-874": ["านร่อกเ้งมัยลวดีิทสตบปะคหแขพไุูืชจใโ็์ำึถผศซญษณธภฟฝฉฮ"],
};

/** Lead bytes from and to, and the log of how likely any one character under them is. */
export type Block = readonly [first: number, last: number, odds: number];

/** These standards keep their everyday characters together: punctuation, kana, and a first level of the rest. */
export const EVERYDAY_BLOCKS: Readonly<Partial<Record<Encoding, readonly Block[]>>> = {
  shift_jis: [
    [0x81, 0x81, -7],
    [0x82, 0x83, -5],
    [0x88, 0x98, -7.5],
  ],
  "euc-jp": [
    [0xa1, 0xa1, -7],
    [0xa4, 0xa5, -5],
    [0xb0, 0xcf, -7.5],
  ],
  "euc-kr": [
    [0xa1, 0xa1, -7],
    [0xb0, 0xc8, -6.5],
  ],
  gb18030: [
    [0xa1, 0xa3, -7],
    [0xa8, 0xa8, -4],
    [0xb0, 0xd7, -7.3],
  ],
  big5: [[0xa1, 0xc6, -7.6]],
};
