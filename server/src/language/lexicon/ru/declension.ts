// The case forms of a name. A form lists each spelling that the endings leave open, the likeliest first.
import { fold } from "../../names.ts";
import type { NameForms } from "../parts/identity.ts";
import { grammar } from "./grammar.ts";

export const [NOMINATIVE, GENITIVE, DATIVE, ACCUSATIVE, INSTRUMENTAL, PREPOSITIONAL] = [0, 1, 2, 3, 4, 5] as const;

type Gender = "masculine" | "feminine" | "neuter" | "plural";

interface WordForms {
  gender: Gender;
  forms: string[][];
}

const ADJECTIVE = /(?:ый|[кгхчшщж]ий|^третий|ая|яя|ое|ее|ые|[кгхчшщж]ие|(?:[нв]|ск|[тлпшгх])ой)$/;
const SOFT_ADJECTIVE =
  /^(?:сред|(?:пред)?послед|край|верх|ниж|внеш|внутрен|преж|лиш|ран|позд|домаш|утрен|вечер|лет|зим|сосед|даль|ближ|.*сторон|.*год|.*лет)н(?:ий|ие)$/;
const ADJECTIVE_LIKE_NOUN =
  /^(?:слой|простой|застой|отстой|конвой|изгой|свая|стая|.*личие|.*речие|.*лучие|.*мочие|.*душие|оружие)$/;
const INVARIABLE =
  /^(?:резюме|меню|досье|ателье|эссе|кафе|портье|сомелье|конферансье|крупье|атташе|фото|видео|аудио|бюро|сальдо|лого|промо|демо|авто|каско|брутто|нетто|инфо|такси|жюри|профи|рефери|конфетти)$|[ую]$/;
/** The first half of «бизнес-аналитик» only describes the second. */
const PREFIX =
  /^(?:бизнес|риск|офис|бренд|шеф|фитнес|продакт|проджект|контент|арт|веб|чат|пресс|топ|вице|экс|аккаунт|скрам|тест|дата|промпт|тим|ивент|трафик|сервис|факт|пиар|медиа|онлайн|финанс|комплаенс|маркетинг|кейс|колл|релиз|комьюнити|мастер)$/;
const FEMININE_SOFT =
  /(?:[^го]сть|..ость|знь|[жшчщ]ь|прибыль|цель|роль|связь|модель|пись|очередь|площадь|деталь|отрасль|мысль|степень|ступень|сеть|треть|четверть|дверь|печать|память|панель|мебель|ткань|боль|новость)$/;
const MASCULINE_SOFT =
  /(?:тель|арь|ень|контроль|пароль|рубль|профиль|стиль|модуль|портфель|автомобиль|отель|кабель|табель|вексель|гость|вождь)$/;
const MASCULINE_IN_A = /^(?:судья|глава|коллега|старшина|бариста|папа|дядя|слуга|староста|зануда)$/;
const NEUTER_PLURAL =
  /(?:[нтв]ия|речия|личия|мочия|ства|^правила|^лица|^слова|^числа|^места|^письма|^счета|^адреса|^номера|^города|^дела|^блюда|^окна|^поля)$/;
const FEMININE_IN_IA = /(?:[кп]ан|^кампан|^лин|ирон|монн?|^колон|гарант|^парт|симпат|эмпат|крат)ия$/;
/** «-ок» loses its vowel, as in «списка», except in these. */
const FIRM_OK =
  /^(?:срок|урок|игрок|порок|пророк|бок|док|шок|сок|челнок|знаток|восток|исток|[сп]?ток|приток|отток|едок|ходок)$|(?:блок|поток)$/;
/** These change their stem in ways of their own. */
const IRREGULAR =
  /^(?:мать|дочь|сон|лед|лев|шов|ров|ветер|огонь|котел|пепел|ковер|костер|орел|любовь|ложь|дитя|пламя|бремя|знамя)$/;
/** No noun stands so in its plain form: «Чего не хватает», «Дней до срока». */
const OBLIQUE = /(?:ого|его|ых|их|[^зл]ов|[^лс]ев|[^зл]ей|[ая]ми)$/;
const STRESSED_ENDING =
  /(?:врач|продавец|истец|боец|кузнец|творец|мудрец|образец|конец|купец|жилец|певец|ловец|^делец|спец|платеж|тираж|монтаж|этаж|чертеж|рубеж|багаж|ключ|скрипач|ловкач|силач)$/;
const UNSTRESSED_ENDING = /(?:владелец|енец|омец|коуч|сторож|стаж|месяц|абзац|матч|питч|патч)$/;

/** The leading adjectives and the first noun change. What follows that noun depends on it and stays. */
export function formsOf(name: string, isPerson: boolean): NameForms {
  const words = name.split(" ");
  const keys = words.map(fold);
  const opening = keys[0] ?? "";
  const isClause =
    grammar.functionWords.has(opening) ||
    grammar.verbOf(opening) !== undefined ||
    (OBLIQUE.test(opening) && !INVARIABLE.test(opening) && !(isPerson && /ей$/.test(opening)));
  if (isClause) return { forms: same(name), agreement: "neuter", isGuess: true };

  const count = keys.findIndex((key) => !isAdjective(key));
  const adjectives = words.slice(0, count < 0 ? words.length : count);
  const stated = adjectives.length > 0 ? genderOfAdjective(keys[adjectives.length - 1] ?? "") : undefined;
  const next = words[adjectives.length];
  const noun = next !== undefined && agrees(fold(next), stated) ? compoundForms(next, isPerson, stated) : undefined;
  const gender = stated ?? noun?.gender ?? "masculine";
  const head = [...adjectives.map((word) => adjectiveForms(word, isPerson)), ...(noun ? [noun.forms] : [])];
  const rest = words.slice(head.length);
  // «Цена и срок» has a second head.
  const second = /^(?:и|или)$/.test(rest[0] ?? "") && rest[1] ? formsOf(rest.slice(1).join(" "), isPerson) : undefined;
  const tail = second ? [same(rest[0] ?? ""), second.forms] : rest.map(same);
  return {
    forms: joined([...head, ...tail], " "),
    agreement: second ? "plural" : gender,
    isGuess: second !== undefined || keys.some((key) => IRREGULAR.test(key)),
  };
}

/** The accusative of a person differs from that of a thing. */
export function formsOfEither(name: string): NameForms {
  const [person, thing] = [formsOf(name, true), formsOf(name, false)];
  return { ...person, forms: person.forms.map((each, form) => [...new Set([...each, ...(thing.forms[form] ?? [])])]) };
}

function isAdjective(key: string): boolean {
  return (ADJECTIVE.test(key) && !ADJECTIVE_LIKE_NOUN.test(key)) || SOFT_ADJECTIVE.test(key);
}

function genderOfAdjective(key: string): Gender {
  return /я$/.test(key) ? "feminine" : /[ое]е$/.test(key) ? "neuter" : /е$/.test(key) ? "plural" : "masculine";
}

/** In «заведующий складом» and «главный по закупкам» the adjective is itself the noun. */
function agrees(key: string, gender: Gender | undefined): boolean {
  if (!gender) return true;
  if (grammar.functionWords.has(key)) return false;
  if (gender === "plural") return /[ыиая]$/.test(key) && !/[ая]ми$/.test(key);
  if (gender === "neuter") return /[оеюя]$|[^а-я]$/.test(key);
  if (gender === "feminine") return /[аяь]$|[^а-я]$/.test(key);
  const isOblique = /(?:[ое]м|[ое]й|ами|ями|ью|[аяыи])$/.test(key);
  return !isOblique || MASCULINE_IN_A.test(key) || /(?:ном|[ъиа]ем|^сбой|^слой|^простой|^герой|^дом|диплом)$/.test(key);
}

function adjectiveForms(word: string, isPerson: boolean): string[][] {
  const key = fold(word);
  const stem = word.slice(0, -2) + (key === "третий" ? "ь" : "");
  const isSoft =
    /(?:[нт]ий|ние|яя|ее)$/.test(key) || (/[чшщж](?:ий|ая|ие)$/.test(key) && !/(?:больш|чуж)ая$/.test(key));
  const o = isSoft ? "е" : "о";
  const y = isSoft || /[кгхчшщж]..$/.test(key) ? "и" : "ы";
  const endings = {
    masculine: `${o}го ${o}му ${isPerson ? `${o}го` : "="} ${y}м ${o}м`,
    neuter: `${o}го ${o}му = ${y}м ${o}м`,
    feminine: `${o}й ${o}й ${/яя$/.test(key) ? "юю" : "ую"} ${o}й ${o}й`,
    plural: `${y}х ${y}м ${isPerson ? `${y}х` : "="} ${y}ми ${y}х`,
  };
  return withEndings(word, stem, endings[genderOfAdjective(key)]);
}

/** Both halves of «врач-терапевт» change, and only the second of «HR-менеджер» and «чек-лист». */
function compoundForms(word: string, isPerson: boolean, stated: Gender | undefined): WordForms {
  const parts = word.split("-");
  const declined = parts.map((part, index) => {
    const isLast = index === parts.length - 1;
    const changes = isLast || (isPerson ? !PREFIX.test(fold(part)) && !/[оеи]$/.test(part) : fold(part) === "счет");
    return changes ? nounForms(part, isPerson, stated) : { gender: "masculine" as const, forms: same(part) };
  });
  const forms = declined.map((each) => each.forms);
  return { gender: declined.at(-1)?.gender ?? "masculine", forms: joined(forms, "-") };
}

function nounForms(word: string, isPerson: boolean, stated: Gender | undefined): WordForms {
  const key = fold(word);
  // Abbreviations, other scripts and identifiers have one form.
  if (!/^[А-ЯЁа-яё][а-яё]{2,}$/.test(word) || INVARIABLE.test(key))
    return { gender: isPerson || !INVARIABLE.test(key) ? "masculine" : "neuter", forms: same(word) };
  const stem = word.slice(0, -1);
  const of = (gender: Gender, endings: string, base = stem): WordForms => ({
    gender,
    forms: withEndings(
      word,
      base,
      isPerson && gender === "masculine" ? endings.replace(/^(\S+) (\S+) =/, "$1 $2 $1") : endings,
    ),
  });
  const isNeuterPlural = NEUTER_PLURAL.test(key) && !FEMININE_IN_IA.test(key) && stated !== "feminine";
  if (/[ыи]$/.test(key) || stated === "plural" || isNeuterPlural)
    return { gender: "plural", forms: pluralForms(word, isPerson) };
  if (/^(?:время|имя)$/.test(key)) return of("neuter", "ени ени = енем ени");
  if (/[ая]$/.test(key)) return of(MASCULINE_IN_A.test(key) ? "masculine" : "feminine", endingsOfA(key));
  if (/ие$/.test(key)) return of("neuter", "я ю = ем и");
  if (/[жшчщц]е$/.test(key)) return of("neuter", "а у = ем е");
  if (/[ое]$/.test(key)) return of("neuter", /о$/.test(key) ? "а у = ом е" : "я ю = ем е");
  if (/й$/.test(key)) return of("masculine", /ий$/.test(key) ? "я ю = ем и" : "я ю = ем е");
  if (!/ь$/.test(key)) return of("masculine", `а у = ${instrumentalOf(key)} е`, withoutFleetingVowel(word));

  if (key === "путь") return of("masculine", "и и = ём и");
  const isFeminine = stated ? stated === "feminine" : FEMININE_SOFT.test(key) && !/контроль$|пароль$/.test(key);
  if (isFeminine) return of("feminine", "и и = ью и");
  if (!stated && !isPerson && !MASCULINE_SOFT.test(key)) return of("masculine", "я|и ю|и = ем|ью е|и");
  const instrumental = /(?:тар|дар|вар|рубл|вожд|день)ь?$/.test(key) ? "ём" : "ем";
  return of("masculine", `я ю = ${instrumental} е`, stem.replace(/(ров|пар|[чжд]|м|рж)ен$/i, "$1н"));
}

function endingsOfA(key: string): string {
  if (/ия$/.test(key)) return "и и ю ей и";
  if (/я$/.test(key)) return `и е ю ${/(?:судь|стать|семь)я$/.test(key) ? "ёй" : "ей"} е`;
  const instrumental =
    /[жшчщ]а$/.test(key) && !/(?:дач|даж|стреч)а$/.test(key) ? "ей|ой" : /[жшчщц]а$/.test(key) ? "ей" : "ой";
  return `${/[кгхжшчщ]а$/.test(key) ? "и" : "ы"} е у ${instrumental} е`;
}

/** The genitive depends on the singular, which the plural does not show: «рисков», but «задач». */
function pluralForms(word: string, isPerson: boolean): string[][] {
  const stem = word.slice(0, -1);
  const a = /я$|[^кгхжшчщ]и$/.test(word) ? "я" : "а";
  const genitive = genitivePlurals(word).slice(0, isPerson ? 1 : undefined);
  return [[word], genitive, [`${stem}${a}м`], isPerson ? genitive : [word], [`${stem}${a}ми`], [`${stem}${a}х`]];
}

function genitivePlurals(word: string): string[] {
  const stem = word.slice(0, -1);
  if (/и[ия]$/.test(word)) return /рии$/.test(word) ? [`${stem}ев`, `${stem}й`] : [`${stem}й`];
  if (/[^кгхжшчщ]и$|я$/.test(word)) return [`${stem}ей`, `${stem}ь`];
  if (/[жшчщ]и$/.test(word)) return /ежи$|рачи$/.test(word) ? [`${stem}ей`] : [stem, `${stem}ей`];
  if (!/[бвдзлмнпртжчшй]ки$/.test(word)) return /а$/.test(word) ? [stem, `${stem}ов`] : [`${stem}ов`, stem];
  return [word.replace(/йки$|(?<=[жчш])ки$/, "ек").replace(/ки$/, "ок"), `${stem}ов`];
}

/** After a hissing sound or «ц» the stress decides, and the spelling does not show it. */
function instrumentalOf(key: string): string {
  if (!/[жшчщц]$/.test(key) || STRESSED_ENDING.test(key)) return "ом";
  return UNSTRESSED_ENDING.test(key) ? "ем" : "ем|ом";
}

/** «продавец» to «продавц», «список» to «списк». */
function withoutFleetingVowel(word: string): string {
  if (/ок$/.test(word)) return FIRM_OK.test(fold(word)) ? word : word.replace(/ок$/, "к");
  return word
    .replace(/([аеиоу])ец$/, "$1йц")
    .replace(/лец$/, "льц")
    .replace(/([лнр])ёк$/, "$1ьк")
    .replace(/([аеиоуыяюё](?:[бвгдзмнпрст]|ст|р[вдт]))ец$/i, "$1ц")
    .replace(/^(за)[её]м$/i, "$1йм")
    .replace(/^(уг|пос|уз)[ое]л$/i, "$1л")
    .replace(/(плат|черт)ёж$/i, "$1еж");
}

/** `endings` has the five oblique cases: `=` is the word as it stands, and `|` parts the spellings of one case. */
function withEndings(word: string, stem: string, endings: string): string[][] {
  const oblique = endings.split(" ").map((each) => (each === "=" ? [word] : each.split("|").map((end) => stem + end)));
  return [[word], ...oblique];
}

function same(text: string): string[][] {
  return Array.from({ length: PREPOSITIONAL + 1 }, () => [text]);
}

/** The likeliest spellings of all words together, and then their second ones. */
function joined(words: string[][][], separator: string): string[][] {
  return same("").map((_, form) => {
    const spelled = (rank: number): string =>
      words.map((word) => word[form]?.[rank] ?? word[form]?.[0]).join(separator);
    return [...new Set([spelled(0), spelled(1)])];
  });
}
