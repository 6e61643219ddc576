import { anyOf, phrases } from "../../phrases.ts";
import { rememberByKey } from "../../remember.ts";
import type { Grammar } from "../parts/grammar.ts";
import { imperativeOf, presentOf, verbOf } from "./verbs.ts";

const determiners = phrases(
  "этот|эта|это|эти|эту|этого|этой|этих|свой|свою|свое|свои|своих|твой|твоя|твое|твои|ваш~|наш~|кажд~|все|весь|всю|вся|всех|всего",
);
const prepositions = phrases(`
  в|во|на|с|со|к|ко|по|за|из|от|до|для|о|об|обо|у|при|без|под|над|про|через|между|после|перед|около|среди|против|кроме|из-за|согласно`);
const coordinators = phrases("и|или|либо|а|но|затем|потом|тогда|то");
const conditionals = phrases("если|когда|пока|где|раз, в случае, при условии, как только");
const questionWords = phrases(
  "ли|что|чем|как|какой|какая|какое|какие|какую|каких|каким|почему|зачем|сколько|насколько|кто|кому|кого|каков~|куда|откуда",
);
const subordinators = anyOf(
  conditionals,
  questionWords,
  phrases("котор~|чтобы|хотя|поскольку|потому|чей|чья|чье|чьи|будто, так как"),
);
const subjects = phrases(
  "я|мы|он|она|оно|они|нас|меня|это|есть|нет|был|была|было|были|вправе|нельзя|готов|готова|готовы",
);
const TELLING_VERB =
  /..(?:[аеяу]ет|[аяу]ют|[аея]ем|[аеиуя]тся|ются|[аяие]л[аио]?|[аяие]л(?:ся|[аио]сь)|[^аеуя]ит|[^аеуя][уя]т|жет|дет|чет|шет)$/;
const VERB_LIKE_NOUN =
  /(?:лимит|кредит|аудит|визит|дефицит|депозит|бюджет|счет|отчет|учет|расчет|маршрут|минут|материал[аы]?|канал|персонал|сигнал|журнал|отдел|раздел|предел|правил[ао]?|файл|детал[иь]|недел[ия]|начал[ао]|мало|дело|цели|модели|[ат]ели)$/;
const MODIFIER =
  /..(?:ый|[кгхнчшщж]ий|ая|яя|ое|[нчшщ]ее|ые|[кгхчшщж]ие|ую|юю|ого|[нчшщ]его|ому|ым|ых|[кгх]и[мх]|ыми|[нвк]ой)$/;
const none = phrases("");
const functionWords = anyOf(
  determiners,
  prepositions,
  coordinators,
  subordinators,
  phrases(`
    я|мы|ты|вы|он|она|оно|они|мне|нам|нас|меня|тебе|тебя|вам|вас|его|ее|их|ему|ей|им|них|нем|ней|него|себя|не|ни|нет|да|же|бы|уже|еще|только|лишь|тоже|также
    так|там|тут|здесь|тот|та|те|того|тех|том|тем|этом|этим|есть|был|была|было|были|будет|будут|быть|очень|сам~|вот|мой|моя|мои|всем|всеми|один|одну|одно|такой|такие|ничего`),
);

export const grammar: Grammar = {
  hasDistinctVerbForms: true,
  hasFreeWordOrder: true,
  hasCases: true,
  stacksNouns: false,
  setsOffEveryClause: true,
  omitsCopula: true,
  verbOf: rememberByKey(verbOf),
  presentOf: rememberByKey(presentOf),
  mayBeInflected: () => true,
  isTelling: rememberByKey((key) => subjects.has(key) || (TELLING_VERB.test(key) && !VERB_LIKE_NOUN.test(key))),
  isRequest: (key) =>
    /...[еи](?:шь|шься)$|...(?:ете|етесь)$/.test(key) && !/^(?:найд|увид|встрет|замет|зна|получ)/.test(key),
  mayBeVerb: () => false,
  imperativeOf,
  looksLikeModifier: (key) => MODIFIER.test(key),
  mayBeAttribute: (key) => MODIFIER.test(key) || /(?:[оеыи][йм]|ыми|ими|их|[нчшщ]ему)$/.test(key),
  looksLike: {
    plural: /(?:[иы]|ов|ам|ами|ах)$/,
    genitive: /(?:[^л]а|[^лм]и|[ыя]|[ое]в|ей)$/,
    dative: /[уюе]$|щей$/,
    participle: /(?:[щш]|нн|ем|им)(?:ие|ые|ий|ый|ую|ая|их|ых)$/,
  },
  functionWords,
  possessives: phrases("свой|свою|свое|свои|его|ее|их"),
  articles: none,
  determiners,
  prepositions,
  coordinators,
  listJoiners: phrases("и|плюс|+, а также"),
  subordinators,
  conditionals,
  questionWords,
  questionParticles: phrases("ли"),
  reasons: phrases("потому|поскольку|хотя|чтобы, так как"),
  complements: phrases("что"),
  yesOrNoWords: phrases("ли"),
  comparers: phrases("comma чем, чем"),
  ifWords: phrases("если"),
  remarkOpeners: phrases("я|мы|он|она|они|там|тут|это|у|нас|их|иначе|ведь, в прошлом|тот|том|прошлый"),
  collectives: none,
  relatives: phrases("котор~|кто|кого|кому|чей|чья|чье|чьи"),
  definites: phrases("этот|эта|это|эти|эту|этого|этой|этих|так~"),
  fillers: phrases(`
    пожалуйста|также|тоже|еще|заодно|сначала|сперва|затем|потом|теперь|всегда|просто|только|обязательно|сразу|дополнительно|отдельно|кратко
    коротко|внимательно|тщательно|все-таки|как-то|как-нибудь|немного|слегка|чуть|тебе|вам|тут|здесь|ну|и, все же, хотя бы, при этом, в конце`),
  negations: phrases("не|нельзя, никогда не, ни в коем случае не"),
  obligations: phrases(
    "нужно|надо|необходимо|следует|требуется|должен|должна|должны|обязан~|задача|цель|прошу|предстоит|придется|важно",
  ),
  finiteVerbs: phrases("может|могут|будет|будут|был|была|было|были|является|являются|бывает|бывают"),
  duties: none,
  copulas: phrases(
    "быть|будет|будут|был|была|было|были|остается|оставаться|оказался|оказалась|окажется|получится|выйдет",
  ),
  pronouns: phrases("он|она|оно|они|его|ее|их|это|ты|вы|я|мы|нас|ему|им|тут|там"),
  firstPerson: phrases(
    "я|мне|меня|мой|моя|мое|мои|мою|здравствуйте|привет|уважаем~|спасибо|уважением, добрый день|вечер",
  ),
  thirdPersons: phrases("он|она|они"),
  otherSubjects: phrases("я|мы|он|она|они"),
  officeHolders: none,
  politeAddress: phrases("вы|вам|вас|вами|ваш~"),
  familiarAddress: phrases("ты|тебе|тебя|тобой|твой|твоя|твое|твои|твою|твоей|твоего"),
  numberWords: phrases(`
    ноль|один|одна|одно|одну|одного|одной|одним|одном|два|две|двух|двумя|три|трех|тремя|четыре|четырех|пять|пяти|шесть|шести|семь|семи|восемь|восьми
    девять|девяти|десять|десяти|пятнадцат~|двадцат~|тридцат~|сорок~|пятьдесят|пятидесяти|сто|ста|двести|двухсот|триста|пятьсот|тысяч~|миллион~
    половин~|полтора|полутора|полчаса|получаса|полгода|полугода|вдвое|втрое|дважды|трижды|двое|трое|треть|трети`),
  abbreviations: phrases(
    "т|т.е|т.к|т.ч|напр|см|ср|г|ул|д|стр|ст|п|пп|им|ок|макс|мин|тыс|млн|млрд|кв|рис|табл|руб|коп|шт|чел|мес",
  ),
  word: {
    and: phrases("и"),
    or: phrases("или"),
    of: none,
    to: none,
    per: none,
    the: none,
    any: none,
    one: none,
    not: none,
    please: phrases("пожалуйста"),
  },
  verbsBeforeOf: none,
};
