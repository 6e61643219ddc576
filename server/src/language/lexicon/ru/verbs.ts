// Russian verbs between the infinitive and the imperative. A verb is a root after up to two prefixes.
import type { Verb } from "../parts/grammar.ts";

const PREFIXES =
  /^(?:(?:пере|предо?|пре|при|про|подо?|разо?|рас|ото?|обо?|изо?|ис|вы|взо?|вс|воз|вос|во?|за|надо?|на|до|по|со?|недо|о|у)ъ?){0,2}$/;

// Stress decides between -и and -ь, and spelling does not show it, so both kinds are listed.
const ROOTS_IN_I = `
  бедить благодарить бодрить валить вершить вестить винить внедрить водить возить вратить гласить глубить глядеть говорить градить
  грузить далить дарить делить держать длить должить единить звонить катить ключить кончить копить кормить кратить крепить круглить
  крутить купить легчить лепить лечить личить ловить ложить ложнить медлить менить местить молчать мыслить мягчить новить носить
  общить одобрить оформить платить полнить помнить поощрить претить просить простить пустить равнить разить решить рубить ручить
  садить светить свободить следить служить смотреть спешить среднить становить странить ступить судить твердить творить торопить
  точнить улучшить уменьшить упредить ускорить учить хвалить хватить ходить хранить ценить чинить числить чистить шутить щитить явить
  яснить будить варить вредить гасить глушить городить грозить губить дразнить дробить
  заземлить золотить искоренить калить кипятить клеймить клонить корить косить лишить манить мирить молить
  мочить навестить осветить острить пилить плотнить подчинить растить рядить
  сердить смешить солить сушить тащить теснить топить точить трудить тушить темнить хитрить холодить частить чертить чернить`;
const ROOTS_IN_SOFT_SIGN = `
  бавить близить бросить верить весить ветить встретить высить гладить готовить жарить заботить знакомить значить мерить метить
  множить низить обеспечить обнаружить ограничить править слабить сосредоточить спорить ставить сузить тратить увеличить упорядочить
  усилить взвесить ширить экономить банить красить морозить парсить нарушить обезличить озаглавить`;
const IRREGULAR_ROOTS = `
  писать:пиши казать:кажи вязать:вяжи резать:режь искать:ищи ыскать:ыщи брать:бери звать:зови слать:шли подождать:подожди дождать:дожди гнать:гони
  прятать:прячь нажать:нажми сжать:сожми рвать:рви вести:веди нести:неси везти:вези честь:чти блюсти:блюди брести:брети плести:плети йти:йди
  идти:иди прийти:приди выйти:выйди взять:возьми начать:начни понять:пойми принять:прими занять:займи нанять:найми снять:сними
  поднять:подними отнять:отними изъять:изыми бить:бей лить:лей шить:шей крыть:крой мыть:мой строить:строй своить:свой двоить:двой
  клеить:клей покоить:покой быть:будь стать:стань давать:давай знавать:знавай ставать:ставай влечь:влеки беречь:береги
  стеречь:стереги сечь:секи мочь:моги тереть:три деть:день глянуть:глянь кинуть:кинь двинуть:двинь тронуть:тронь взглянуть:взгляни
  заглянуть:загляни иметь:имей суметь:сумей успеть:успей жалеть:жалей
  разобрать:разбери подобрать:подбери отобрать:отбери созвать:созови отозвать:отзови разбить:разбей вбить:вбей сбить:сбей
  класть:клади печь:пеки стричь:стриги жечь:жги грести:греби мести:мети греть:грей кроить:крои терпеть:терпи сидеть:сиди
  вертеть:верти велеть:вели сыпать:сыпь тыкать:тычь подогнать:подгони стереть:сотри счесть:сочти слить:слей`;

/** Nouns, adjectives and particles that end like an imperative or an infinitive. */
const LOOK_ALIKES =
  /^(?:особей|свай|стай|нашей|большей|высшей|ближайшей|полей|долей|ролей|шей|мой|крой|строй|слой|свой|клей|покой|соли|случай|край|май|чай|сарай|урожай|обычай|пожалуй|трамвай|китай|алтай|дубай|николай|пай|рай|лай|попугай|поцелуй|пускай|давай|давайте|.*сайте|(?:кило|мега|гига)?байте|дожди|три|мать|кровать|печать|благодать|опять|пять|девять|десять|.*дцать|память|рукоять|почти|дели|цели|мысли|новости|вести|повести|части|личи|день|прочь|помощь)$/;

interface Roots {
  imperatives: Map<string, string>;
  infinitives: Map<string, string>;
}
let roots: Roots | undefined;

function allRoots(): Roots {
  if (roots) return roots;
  const words = (list: string): string[] => list.trim().split(/\s+/);
  const pairs = [
    ...words(ROOTS_IN_I).map((root) => [root, `${root.slice(0, -3)}и`]),
    ...words(ROOTS_IN_SOFT_SIGN).map((root) => [root, `${root.slice(0, -3)}ь`]),
    ...words(IRREGULAR_ROOTS).map((pair) => pair.split(":")),
  ] as [string, string][];
  roots = { imperatives: new Map(pairs), infinitives: new Map(pairs.map(([from, to]) => [to, from])) };
  return roots;
}

/** Swaps the longest root of `word` that the table has. */
function swapRoot(word: string, table: Map<string, string>): string | undefined {
  for (let cut = 0; cut <= Math.min(8, word.length - 3); cut++) {
    const root = table.get(word.slice(cut));
    if (root && PREFIXES.test(word.slice(0, cut))) return word.slice(0, cut) + root;
  }
  return undefined;
}

function familiarImperative(infinitive: string): string | undefined {
  const listed = swapRoot(infinitive, allRoots().imperatives);
  if (listed) return listed;
  if (/[жчшщц]евать$|овать$/.test(infinitive)) return `${infinitive.slice(0, -5)}уй`;
  if (/[^ауео]нуть$/.test(infinitive) || /мянуть$|тянуть$/.test(infinitive)) return `${infinitive.slice(0, -3)}и`;
  // Verbs in -жать, -чать, -шать and -оять that conjugate otherwise are few, and are not told apart by form.
  if (
    /(?:лежать|бежать|звучать|кричать|стучать|слышать|дышать|стоять|боять|^ждать|спать|ехать|плакать|сыпать)$/.test(
      infinitive,
    )
  ) {
    return undefined;
  }
  return /[ая]ть$/.test(infinitive) ? `${infinitive.slice(0, -2)}й` : undefined;
}

function infinitiveOf(imperative: string): string | undefined {
  const listed = swapRoot(imperative, allRoots().infinitives);
  if (listed) return listed;
  if (imperative.endsWith("уй")) return `${imperative.slice(0, -2)}овать`;
  if (/[ая]й$/.test(imperative)) return `${imperative.slice(0, -1)}ть`;
  return /(?:[кгхз]|вер|мя|тя)ни$/.test(imperative) && !/(?:жиз|болез|кух)ни$/.test(imperative)
    ? `${imperative.slice(0, -1)}уть`
    : undefined;
}

function withReflexive(verb: string, isReflexive: boolean): string {
  return isReflexive ? verb + (/[аеиоуыя]$/.test(verb) ? "сь" : "ся") : verb;
}

export function imperativeOf(lemma: string, isPolite: boolean): string | undefined {
  const plain = lemma.replace(/с[яь]$/, "");
  const imperative = familiarImperative(plain);
  return imperative && withReflexive(isPolite ? `${imperative}те` : imperative, plain !== lemma);
}

export function verbOf(key: string): Verb | undefined {
  if (!/(?:[ийь]|те|ся)$/.test(key) || key.length < 3 || LOOK_ALIKES.test(key)) return undefined;
  const plain = key.replace(/(?<=[ийье])с[яь]$/, "");
  const isPolite = /[ийь]те$/.test(plain);
  const lemma = infinitiveOf(isPolite ? plain.slice(0, -2) : plain);
  if (lemma) return { lemma: withReflexive(lemma, plain !== key), form: "imperative", isPolite };
  if (/[йь]те$/.test(plain)) return { lemma: key, form: "imperative", isPolite };
  const isInfinitive =
    /[аяиеуы]ть$/.test(plain) || (/(?:ти|чь|сть)$/.test(plain) && familiarImperative(plain) !== undefined);
  return isInfinitive ? { lemma: key, form: "infinitive" } : undefined;
}

export function presentOf(key: string): string | undefined {
  const [, stem, vowel, reflexive = ""] = /^(.{3,})([еи])(?:т|шь|те)(с[яь])?$/.exec(key) ?? [];
  if (!stem) return undefined;
  const ending = reflexive && "ся";
  if (vowel === "и") return familiarImperative(`${stem}ить`) ? `${stem}ить${ending}` : undefined;
  if (stem.endsWith("да")) return `${stem}вать${ending}`;
  if (/[ая]$/.test(stem)) return `${stem}ть${ending}`;
  if (stem.endsWith("у")) return `${stem.slice(0, -1)}овать${ending}`;
  const listed = swapRoot(`${stem}и`, allRoots().infinitives);
  return listed && listed + ending;
}
