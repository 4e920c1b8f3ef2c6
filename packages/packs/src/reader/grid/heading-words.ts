/** What a column's heading says that it holds. A `side`, such as a language, may be either half of a pair. */
export type Role = "name" | "meaning" | "side" | "extra";

// Model-written, in lower case and without accents.
const WORDS: Readonly<Record<Role, string>> = {
  name: `name term word front question prompt vocabulary vocab phrase expression concept keyword clue
    nom mot terme recto vocabulaire nombre palabra termino pregunta anverso vocabulario nome palavra termo
    pergunta frente parola termine domanda fronte wort begriff frage vorderseite vokabel vorname prenom naam
    woord begrip vraag voorkant namn navn ord fraga nimi sana nazwa imie słowo słowko pojecie pytanie slovo
    pojem otazka nev szo cuvant kelime terim soru isim kata istilah слово термин имя название вопрос термін
    назва питання λεξη ορος ονομα מילה מונח שם שאלה كلمة الكلمة مصطلح المصطلح اسم الاسم سوال शब्द नाम
    単語 用語 名前 表面 問題 单词 單詞 單字 词语 词汇 名称 名稱 名字 术语 正面 问题 단어 용어 이름 앞면 질문 คำศัพท์`,
  meaning: `meaning definition translation back answer description explanation gloss def
    sens signification traduction verso reponse significado definicion traduccion respuesta reverso
    definicao traducao resposta significato definizione traduzione risposta retro bedeutung ubersetzung
    uebersetzung antwort ruckseite erklarung betekenis vertaling definitie antwoord achterkant betydelse
    betydning oversattning svar merkitys kaannos znaczenie tłumaczenie definicja odpowiedz vyznam preklad
    odpoved jelentes traducere anlam anlamı tanım ceviri cevap arti definisi nghia значение перевод
    определение ответ значення переклад визначення відповідь σημασια ορισμος μεταφραση פירוש משמעות תרגום
    הגדרה תשובה معنى المعنى ترجمة الترجمة تعريف التعريف جواب अर्थ 意味 訳 定義 裏面 答え 意思 含义 释义 定义
    翻译 翻譯 解释 解釋 背面 答案 뜻 의미 정의 번역 뒷면 정답 ความหมาย คำแปล`,
  side: `english spanish french german italian portuguese dutch swedish norwegian danish finnish polish czech
    hungarian romanian turkish greek latin russian ukrainian hebrew arabic persian hindi thai vietnamese
    indonesian japanese chinese mandarin korean welsh irish kanji hanzi anglais francais allemand espagnol
    italien ingles espanol frances aleman italiano portugues inglese francese tedesco spagnolo englisch
    deutsch franzosisch spanisch latein engels nederlands frans duits svenska engelska polski angielski
    turkce ingilizce русский английский немецкий українська англійська עברית אנגלית العربية 英語 日本語 英语
    英文 中文 汉语 영어 한국어 en es fr de ru country capital state city element symbol formula event date
    year author title abbreviation acronym source target key value column col field side pays capitale pais
    land hauptstadt страна столица`,
  extra: `id no nr num number index row note comment remark tag example sentence category topic deck unit
    lesson chapter level type pos gender pronunciation reading pinyin romaji kana furigana ipa transliteration
    hint image picture audio sound extra status guid uid uuid line frequency rank sort
    notiz beispiel exemple remarque ejemplo nota numero пример номер`,
};
const FILLERS =
  "the of in a b given first atomic chemical short card text foreign native language part speech";

/** Headings that are also half of an everyday pair of opposites. */
const OPPOSITES = `front question recto pregunta anverso pergunta frente domanda fronte frage vorderseite vraag voorkant
  fraga pytanie otazka soru вопрос питання שאלה سوال 表面 問題 正面 问题 앞면 질문`;

const OPPOSITE_WORDS = new Set(wordsOf(OPPOSITES));
const ROLES = new Map(
  Object.entries(WORDS).flatMap(([role, words]) =>
    wordsOf(words).map((word) => [word, role as Role] as const),
  ),
);
const FILLER_WORDS = new Set(wordsOf(FILLERS));
const PRECEDENCE: readonly Role[] = ["extra", "meaning", "name", "side"];

/** Undefined unless the whole cell reads as a heading, as "Meaning", "FRENCH_WORD" or "Term (Latin)" do. */
export function roleOf(cell: string): Role | undefined {
  if (cell.length > 60) return undefined;
  if (cell.trim() === "#") return "extra";
  const words = wordsOf(cell.replace(/(\S)\s*[([].*/, "$1").replace(/(\p{Ll})(?=\p{Lu}\p{Ll})/gu, "$1 "));
  const roles = words
    .filter((word) => !FILLER_WORDS.has(word))
    .map((word) => ROLES.get(word) ?? ROLES.get(word.replace(/(...)s$/, "$1")));
  const role = roles.includes(undefined) ? undefined : PRECEDENCE.find((role) => roles.includes(role));
  // "Column 1" and "Side A" are headings, but "question 1" and "answer A" are cards.
  return role !== "side" && /\d|\s[ab]\s*$/i.test(cell) ? undefined : role;
}

/** Whether a heading could as well begin a card, as in "front, back". */
export function hasOpposite(cell: string): boolean {
  return OPPOSITE_WORDS.has(wordsOf(cell.slice(0, 60)).join(" "));
}

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/[\u0300-\u036f\u0653-\u0655]/g, "");
  return plain.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}
