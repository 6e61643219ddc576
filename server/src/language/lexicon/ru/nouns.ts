// Case forms of noun phrases, for the few places where a fix or a name needs one.

const ADJECTIVE = /(?:ый|ий|ой)$/i;
const ADJECTIVE_IN_GENITIVE = /(?:ого|его)$/i;

/** Changes the leading adjectives and the first noun. What follows that noun depends on it and stays. */
function changeHead(phrase: string, isAdjective: RegExp, change: (word: string) => string): string {
  const words = phrase.split(" ");
  const noun = words.findIndex((word) => !isAdjective.test(word));
  const head = noun < 0 ? words.length : noun + 1;
  return words.map((word, index) => (index < head ? word.split("-").map(change).join("-") : word)).join(" ");
}

/** Masculine singular endings of each oblique case: of a hard and a soft noun, then of a hard and a soft adjective. */
const CASES = [
  { sign: /(?:[ая]|ого|его)$/i, noun: ["а", "я"], adjective: ["ого", "его"] },
  { sign: /[ую]$/i, noun: ["у", "ю"], adjective: ["ому", "ему"] },
  { sign: /[оеыи]м$/i, noun: ["ом", "ем"], adjective: ["ым", "им"] },
  { sign: /е$/i, noun: ["е", "е"], adjective: ["ом", "ем"] },
] as const;

/** «финансовый аналитик» like «помощнику» is «финансовому аналитику». */
export function inflectLike(name: string, model: string): string {
  const endings = CASES.find(({ sign }) => sign.test(model.split(" ")[0] ?? ""));
  if (!endings) return name;
  return changeHead(name, ADJECTIVE, (word) => {
    if (/^(?:бизнес|риск|офис|бренд|шеф|фитнес)$/i.test(word)) return word;
    if (ADJECTIVE.test(word)) {
      const ending = endings.adjective[/[чшщжн]ий$/.test(word) ? 1 : 0];
      return word.replace(ADJECTIVE, ending).replace(/([кгх])ым$/, "$1им");
    }
    if (word.endsWith("ь")) return word.slice(0, -1) + endings.noun[1];
    return /[бвгдзклмнпрстфхцчш]$/.test(word) ? word + endings.noun[0] : word;
  });
}

/** «финансового аналитика» to «финансовый аналитик». */
export function fromGenitive(name: string): string {
  return changeHead(name, ADJECTIVE_IN_GENITIVE, (word) =>
    word
      .replace(/([кгх])ого$|([чшщжн])его$/, "$1$2ий")
      .replace(/ого$/, "ый")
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
