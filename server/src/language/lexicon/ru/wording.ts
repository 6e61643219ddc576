import { phrases } from "../../phrases.ts";
import { isWord, keyAt, type Token } from "../../tokens.ts";
import { stemOf } from "../endings.ts";
import type { FixWording, Phrasing } from "../parts/wording.ts";
import { objectAsSubject } from "./nouns.ts";

/** `Передай(те)` is «Передай» to one who says ты, and «Передайте» to one who says вы. */
const addressed =
  (text: string): Phrasing =>
  (isPolite) =>
    text.replaceAll("(те)", isPolite ? "те" : "");
/** Each as a verb's object, which is how a closing order needs it. */
const DELIVERABLES = (
  "ответ письмо сообщение объявление черновик статью пост текст перевод сценарий рассылку рукопись карточку анонс " +
  "план график календарь расписание программу маршрут"
).split(" ");

/** «ответа» to «окончательный ответ». */
function finalOf(noun: string): string | undefined {
  const object = DELIVERABLES.find((each) => stemOf(each) === stemOf(noun));
  if (!object) return undefined;
  const adjective = /[ую]$|сь$/.test(object)
    ? "окончательную"
    : /[ое]$/.test(object)
      ? "окончательное"
      : "окончательный";
  return `${adjective} ${object === "черновик" ? "текст" : object}`;
}

function withFinal(noun: string, order: (final: string) => string): Phrasing | undefined {
  const final = finalOf(noun);
  return final === undefined ? undefined : addressed(order(final));
}

/** A noun in the dative: «покупателю», «жильцам». */
function isAddressee(tokens: readonly Token[], at: number): boolean {
  return isWord(tokens[at]) && /^.{3,}(?:[^м]у|[^у]ю|[ая]м)$/.test(keyAt(tokens, at));
}

export const wording: FixWording = {
  prohibition: "не",
  handoffLeadIn: addressed("Передай(те) следующей роли:"),
  resultLeadIn: "Результат должен содержать:",
  topicsLeadIn: "Результат должен содержать разделы:",
  resultLabel: "Результат",
  leadInWords: phrases("дальше|далее|поля|строго|ожидаемый|должен|содержать, следующ~ рол~|шаг~|агент~|этап~"),
  hints: { text: "текст", measure: "величина с единицей", yesOrNo: "да / нет", reason: "почему" },
  fieldName: objectAsSubject,
  producingVerbs: phrases(`
    написать|писать|составить|составлять|создать|создавать|подготовить|готовить|сгенерировать|генерировать|сочинить|набросать|придумать|придумывать
    сформулировать|формулировать|сформировать|формировать|разработать|разрабатывать|спроектировать|проектировать|предложить|предлагать
    перечислить|перечислять|выписать|выписывать|собрать|собирать|описать|описывать|определять|выявлять|находить|рассчитывать|подобрать|подбирать`),
  judgingVerbs: phrases(""),
  assuringVerbs: phrases(
    "убедиться|проверить|проверять|учесть|учитывать|помнить|вспомнить|иметь|принять|представить|заметить",
  ),
  topicLeadIns: phrases("на|проверки|темы|аспекты|фокус, на предмет"),
  praises: phrases("подробн~|детальн~|полн~|четк~|кратк~|конкретн~|точн~|нов~|понятн~"),
  narrowers: phrases("без|свыше"),
  // «Каждую жалобу» stays singular, since its plural cannot be told from the ending.
  eachWords: phrases(""),
  pluralOf: (name) => name,
  isPlural: (word) => /[ыи]$/.test(word),
  isAdjective: () => false,
  isAdverb: (word) => /..(?:[ьчжшндб]но|атно|тко|ски)$/.test(word),
  isParticiple: () => false,
  deliverables: phrases(DELIVERABLES.map((noun) => noun.replace(/[аеиоуыьюяй]*$/, "~")).join("|")),
  drafts: phrases("черновик~"),
  // With no articles, only the person that it is for shows a text to be ours.
  isUnwritten: (tokens, at) => /^(?:ответ|письм|сообщени)/.test(keyAt(tokens, at)) && isAddressee(tokens, at + 1),
  addresseeEnd: (tokens, from) => (isAddressee(tokens, from) ? from + 1 : from),
  closures: {
    write: (noun, addressee) => withFinal(noun, (final) => `Напиши(те) ${final}${addressee ? ` ${addressee}` : ""}.`),
    correct: (noun) => withFinal(noun, (final) => `Выдай(те) ${final} со своими правками.`),
    answer: (question) => addressed(`Дай(те) окончательный ответ, ${question}, и обоснуй(те) его.`),
    report: (parts) => addressed(`Напиши(те) итоговый отчёт: ${parts.join(", ")}.`),
  },
  decision: addressed("Выбери(те) один ответ и начни(те) с него."),
  placeholders: { speciality: "[Специальность]", value: "[точное значение]" },
  links: { exactly: "", over: "больше ", under: "меньше ", by: "до " },
  spanWords: phrases("до|после|перед|через|незадолго|задолго, сильно|немного|чуть раньше|позже"),
  inputNames: { count: "количество", time: "срок", amount: "лимит" },
};
