import { joined } from "@matchtable/testing/pack-files";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { read } from "./read.ts";

// Ten short words each, model-written: about the least that a playable file can offer as evidence.
const LANGUAGES = [
  ["French", "cerf cœur l’été forêt étoile rivière château île fenêtre garçon", "windows-1252 macintosh"],
  ["German", "Hund Bär Tür Straße Öl Haus schön Käse Baum Fluss", "windows-1252 macintosh"],
  ["Spanish", "niño árbol casa corazón ¿qué? día perro azúcar gato sol", "windows-1252 macintosh"],
  ["Portuguese", "pão coração maçã água avô casa três irmã sol lua", "windows-1252 macintosh"],
  ["Italian", "città caffè perché casa più sole luna cane gatto lunedì", "windows-1252 macintosh"],
  ["Danish", "æble øl blå hus brød kat træ sø hund måne", "windows-1252 macintosh"],
  ["English", "café one two three four five six seven eight nine", "windows-1252 macintosh"],
  ["Polish", "jeleń góra ryba słońce księżyc żółw miłość rzeka wąż chleb", "windows-1250 iso-8859-2"],
  ["Czech", "řeka měsíc hvězda kůň čaj žena růže strom pták šťastný", "windows-1250 iso-8859-2"],
  ["Hungarian", "tűz erdő folyó kenyér ház víz idő könyv hegy nap", "windows-1250"],
  ["Turkish", "dağ balık kuş güneş ağaç yıldız ırmak göz süt ada", "windows-1254"],
  ["Lithuanian", "žuvis saulė mėnulis žvaigždė upė šuo katė ąžuolas jūra sala", "windows-1257"],
  ["Russian", "олень гора рыба птица солнце луна дерево звезда река остров", "windows-1251 koi8-r cp866"],
  [
    "Russian towns",
    "Москва Казань Самара Омск Тула Пермь Сочи Уфа Тверь Рязань",
    "windows-1251 koi8-r cp866 maccyrillic",
  ],
  ["Ukrainian", "їжак місяць річка сонце хліб кінь зірка риба вода поїзд", "windows-1251 koi8-u"],
  ["Greek", "ελάφι βουνό ψάρι πουλί ήλιος φεγγάρι δέντρο αστέρι ποτάμι νησί", "windows-1253"],
  ["Hebrew", "צבי הר דג ציפור שמש ירח עץ כוכב נהר מים", "windows-1255"],
  ["Arabic", "غزال جبل سمكة طائر شمس قمر شجرة نجمة نهر جزيرة", "windows-1256"],
  ["Thai", "กวาง ภูเขา ปลา นก พระอาทิตย์ ดวงจันทร์ ต้นไม้ ดาว แม่น้ำ เกาะ", "windows-874"],
  ["Japanese", "しか 山 魚 とり 太陽 月 木 ほし 川 テレビ", "shift_jis euc-jp"],
  ["Kanji", "鹿 山 魚 鳥 太陽 月 木 星 川 島", "shift_jis"],
  ["Korean", "사슴 산 물고기 새 태양 달 나무 별 강 섬", "euc-kr"],
  ["Simplified Chinese", "鹿 山 鱼 鸟 太阳 月亮 树 星星 河 岛", "gbk"],
  ["Traditional Chinese", "鹿 山 魚 鳥 太陽 月亮 樹 星星 河 島", "big5"],
];

const rowsOf = (words) => words.split(" ").map((word, at) => [word, `meaning ${at}`]);

// Ten words are too few for the detector to place these, and it is not asked about Central European code pages.
const UNDETECTED = [
  ...["German", "Spanish", "Danish", "English"].map((language) => `${language} macintosh`),
  ...["Polish", "Czech", "Hungarian"].map((language) => `${language} windows-1250`),
  ...["Polish iso-8859-2", "Czech iso-8859-2", "Lithuanian windows-1257"],
  ...["Kanji shift_jis", "Simplified Chinese gbk", "Traditional Chinese big5"],
];

test.each(LANGUAGES)(
  "%s is read in its code pages, with a word of warning",
  async (language, words, encodings) => {
    const rows = rowsOf(words);
    for (const encoding of encodings.split(" ")) {
      const bytes = iconv.encode(joined(rows, ";", "\r\n"), encoding);
      const { pairs, notices } = await read(bytes);
      expect(notices).toEqual([expect.stringMatching(/not Unicode, and was read as/)]);
      if (UNDETECTED.includes(`${language} ${encoding}`))
        expect(await read(bytes, { encoding }), encoding).toMatchObject({ pairs: rows, warnings: [] });
      else expect(pairs, encoding).toEqual(rows);
    }
  },
);

test.each(LANGUAGES)("%s is read in Unicode, with or without a byte order mark", async (_, words) => {
  const rows = rowsOf(words);
  for (const encoding of ["utf-8", "utf-16le", "utf-16be"])
    for (const addBOM of [true, false])
      expect(await read(iconv.encode(joined(rows), encoding, { addBOM })), encoding).toMatchObject({
        pairs: rows,
        warnings: [],
      });
});

test("UTF-16 with no Latin letters is still recognised", async () => {
  const rows = [..."一二三四五六七八九上"].map((name) => [name, `${name}个`]);
  expect((await read(iconv.encode(joined(rows), "utf-16le"))).pairs).toEqual(rows);
});

test("the guess is named, and can be overruled", async () => {
  const rows = rowsOf("čaj one two three four five six seven eight nine");
  const bytes = iconv.encode(joined(rows), "windows-1250");
  expect((await read(bytes)).notices[0]).toMatch(/read as Western.*choose another encoding/);
  expect(await read(bytes, { encoding: "cp1250" })).toMatchObject({ pairs: rows, warnings: [] });
  expect((await read(bytes, { encoding: "klingon" })).error.code).toBe("unknown-encoding");
});

test("a bad byte costs only its own row, in a file that is known to be UTF-8", async () => {
  const rows = rowsOf(LANGUAGES[0][1]);
  const bytes = Buffer.concat([
    Buffer.from(`${joined(rows)}\ncaf`),
    Buffer.of(0xe9),
    Buffer.from("\tcoffee"),
  ]);
  const marked = Buffer.concat([Buffer.from("\ufeff"), bytes]);
  for (const pack of [await read(marked), await read(bytes, { encoding: "utf-8" })])
    expect(pack).toMatchObject({ pairs: rows, remarks: ["11 damaged"] });
  expect((await read(bytes)).notices).toEqual([expect.stringMatching(/not Unicode/)]);
});

test("text that opens like a binary file, or has its one accent at the very end, is still read", async () => {
  const rows = [["BMI", "body mass index"], ...rowsOf(LANGUAGES[0][1])];
  expect((await read(Buffer.from(joined(rows)))).pairs).toEqual(rows);
  const late = Buffer.from(`${"plain\twords\n".padEnd(300_000, "\n")}café\tcoffee`, "latin1");
  expect((await read(late)).notices).toEqual([expect.stringMatching(/not Unicode/)]);
});
