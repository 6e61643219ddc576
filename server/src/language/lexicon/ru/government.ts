// Which case the words before a name ask of it.
import { keyAt, type Stretch, type Token } from "../../tokens.ts";
import { ACCUSATIVE, DATIVE, GENITIVE, INSTRUMENTAL, NOMINATIVE, PREPOSITIONAL } from "./declension.ts";
import { flow } from "./flow.ts";
import { grammar } from "./grammar.ts";
import { layout } from "./layout.ts";

const AFTER_PREPOSITION: [RegExp, number[]][] = [
  [/^(?:у|от|из|до|для|без|после|около|среди|против|кроме|из-за|вместо|сверх|больше|меньше|выше|ниже)$/, [GENITIVE]],
  [/^(?:ко?|по|согласно|благодаря)$/, [DATIVE]],
  [/^(?:про|через)$/, [ACCUSATIVE]],
  [/^(?:над|перед|между)$/, [INSTRUMENTAL]],
  [/^(?:о|обо?|при)$/, [PREPOSITIONAL]],
  [/^(?:во?|на)$/, [ACCUSATIVE, PREPOSITIONAL]],
  [/^(?:за|под)$/, [ACCUSATIVE, INSTRUMENTAL]],
  [/^со?$/, [INSTRUMENTAL, GENITIVE]],
];
/** These take the genitive as readily as the accusative: «дождись ответа». */
const GENITIVE_VERB = /^(?:дожд|жд|ожида|избега|придерж|держ|доб[еи]|дости|каса|треб|потреб)/;

export function casesAt(tokens: readonly Token[], { from, to }: Stretch): number[] {
  let at = from - 1;
  while (at >= 0 && (isAttribute(keyAt(tokens, at)) || isFiller(keyAt(tokens, at)))) at--;
  const before = keyAt(tokens, at);
  const governed = AFTER_PREPOSITION.find(([preposition]) => preposition.test(before))?.[1];
  if (governed) return governed;
  const isOrder = (token: Token): boolean => grammar.verbOf(token.key) !== undefined;
  if (at >= 0 && isOrder(tokens[at] as Token)) {
    const mayBeGenitive = keyAt(tokens, at - 1) === "не" || GENITIVE_VERB.test(before);
    return [ACCUSATIVE, DATIVE, INSTRUMENTAL, ...(mayBeGenitive ? [GENITIVE] : [])];
  }
  // «Срок укажи в днях» opens with its object.
  const isObjectFirst = tokens[to] !== undefined && isOrder(tokens[to] as Token);
  if (isObjectFirst && at < 0) return [ACCUSATIVE, DATIVE, INSTRUMENTAL];
  if (at < 0 || grammar.subordinators.has(before) || /^(?:ты|вы|пусть|—|:|\()$/.test(before))
    return [NOMINATIVE, ...(before === ":" ? [ACCUSATIVE] : [])];
  if (flow.fieldNouns.has(before)) return [NOMINATIVE];
  if (layout.roleNouns.has(before)) return [NOMINATIVE, GENITIVE];
  const isListed = before === "," || grammar.coordinators.has(before);
  const followsOrder = tokens.slice(0, at).some(isOrder);
  if (isListed && followsOrder) return [ACCUSATIVE, GENITIVE, DATIVE, INSTRUMENTAL, PREPOSITIONAL, NOMINATIVE];
  if (isListed) return [NOMINATIVE, ACCUSATIVE, GENITIVE, DATIVE, INSTRUMENTAL, PREPOSITIONAL];
  return [GENITIVE, DATIVE, INSTRUMENTAL, ...(followsOrder ? [ACCUSATIVE, NOMINATIVE] : [NOMINATIVE, ACCUSATIVE])];
}

function isFiller(key: string): boolean {
  return grammar.fillers.has(key) && !grammar.coordinators.has(key);
}

function isAttribute(key: string): boolean {
  const isAdjective = grammar.looksLikeModifier(key) || /[шщ](?:ему|[еи]м|ей)$/.test(key);
  return (isAdjective || grammar.determiners.has(key)) && grammar.verbOf(key) === undefined;
}

/** «об аналитике», but «о юристе»; «со старшим», but «с главным». */
export function fitBefore(word: string, next: string): string | undefined {
  if (/^об?$/.test(word)) return /^[аиоуэ]/i.test(next) ? "об" : "о";
  if (/^со?$/.test(word)) return /^(?:[сзшж][бвгдклмнпртфхцч]|щ)/i.test(next) ? "со" : "с";
  if (/^во?$/.test(word)) return /^[вф][бвгдклмнпрстхцч]/i.test(next) ? "во" : "в";
  return undefined;
}
