// The plain form of a noun phrase that stands in another case.

const ADJECTIVE_IN_GENITIVE = /(?:ого|его|[нвк]ой|[шщ]ей)$/i;
/** The genitive does not show that these end in «-ой». */
const STRESSED_ENDING =
  /^(миров|делов|страхов|трудов|цифров|ключев|ценов|правов|грузов|основн|связн|портн|городск|морск|складск)ого$/i;

/** Changes the leading adjectives and the first noun. What follows that noun depends on it and stays. */
function changeHead(phrase: string, isAdjective: RegExp, change: (word: string) => string): string {
  const words = phrase.split(" ");
  const noun = words.findIndex((word) => !isAdjective.test(word));
  const head = noun < 0 ? words.length : noun + 1;
  return words.map((word, index) => (index < head ? word.split("-").map(change).join("-") : word)).join(" ");
}

/** «финансового аналитика» to «финансовый аналитик». */
export function fromGenitive(name: string): string {
  return changeHead(name, ADJECTIVE_IN_GENITIVE, (word) =>
    word
      .replace(/([нвк])ой$|([шщ])ей$/, "$1$2ая")
      .replace(STRESSED_ENDING, "$1ой")
      .replace(/([кгх])ого$|([чшщжн])его$/, "$1$2ий")
      .replace(/ого$/, "ый")
      .replace(/льца$/, "лец")
      .replace(/йца$/, "ец")
      .replace(/(ст|р)ца$/, "$1ец")
      .replace(/([лр])я$/, "$1ь")
      .replace(/([ав]|ен)ца$/, (_, before: string) => `${before}ец`)
      .replace(/([бвгдзклмнпрстфхцчш])а$/, "$1")
      .replace(/ы$/, "а")
      .replace(/ьи$/, "ья"),
  );
}

/** A verb's object as a heading: «чистую прибыль» to «чистая прибыль». Other cases are left alone, as undefined. */
export function objectAsSubject(words: string[]): string | undefined {
  // In «клиенту краткий ответ» the first word says for whom, since no noun depends on another in these forms.
  if (
    /(?:[^у]ю|у|[ая]м)$/i.test(words[0] ?? "") &&
    /(?:ую|ое|ее|[ык]ий|ый|ые|ие|[^г]о|^ответ|^отч[её]т)$/i.test(words[1] ?? "")
  )
    return objectAsSubject(words.slice(1));
  if (/^(?:интервью|ревью|превью|рагу)$/i.test(words[0] ?? "")) return words.join(" ");
  const noun = words.findIndex((word) => !/(?:ую|юю|ый|ий|ой|ое|ее|ые|ие)$/i.test(word) || /[нт]ие$/i.test(word));
  const head = words.slice(0, noun < 0 ? words.length : noun + 1);
  // These endings belong to a person or to another case, whose plain form cannot be told from the ending.
  if (
    head.some(
      (word) => /(?:ого|его|ых|их|ов|ев|ей|ами|ями|ам|ям|ах|ях|ом|ем|ью)$/i.test(word) && !/объ[её]м$/i.test(word),
    )
  )
    return undefined;
  const plain = head.map((word) =>
    word
      .replace(/ую$/, "ая")
      .replace(/юю$/, "яя")
      .replace(/у$/, "а")
      .replace(/(?<!^мен)ю$/, "я"),
  );
  return [...plain, ...words.slice(head.length)].join(" ");
}
