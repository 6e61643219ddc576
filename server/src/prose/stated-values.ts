// Values that a prompt gives a name to: "the marketing budget is $80,000".

import { stemOf } from "../language/lexicon/endings.ts";
import { inAnyLanguage } from "../language/lexicon/index.ts";
import { hasPhrase } from "../language/phrases.ts";
import { isWord, keyAt, type Stretch } from "../language/tokens.ts";
import type { Sentence } from "./prose.ts";

export interface StatedValue {
  sentence: Sentence;
  /** The same for every statement of one thing. */
  key: string;
  name: Stretch;
  written: Stretch;
  /** The same for every spelling of one value. */
  value: string;
}

const LONGEST_NAME_PART = 3;

export function statedValuesIn(sentence: Sentence): StatedValue[] {
  const { tokens, lexicon } = sentence;
  const { flow, grammar } = lexicon;
  const isContent = (at: number): boolean =>
    isWord(tokens[at]) && !grammar.functionWords.hasAt(tokens, at) && !flow.valueLeads.hasAt(tokens, at);
  const stated: StatedValue[] = [];
  if (!tokens.some(({ kind }) => kind === "number") || hasPhrase(tokens, flow.variations)) return stated;
  const nounFrom = (from: number): number => flow.settledValues.indexIn(tokens, from, tokens.length);
  for (let noun = nounFrom(0); noun >= 0; noun = nounFrom(noun + 1)) {
    if (!flow.settledValues.hasAt(tokens, noun)) continue;
    const name = { from: noun, to: noun + 1 };
    const isQualifier = (at: number): boolean =>
      isContent(at) &&
      (grammar.stacksNouns
        ? at > 0 || !grammar.verbOf(keyAt(tokens, at))
        : grammar.looksLikeModifier(keyAt(tokens, at)));
    while (noun - name.from < LONGEST_NAME_PART && isQualifier(name.from - 1)) name.from--;
    let at = name.to;
    for (; at <= noun + LONGEST_NAME_PART + 2 && tokens[at] && !isFigureAt(sentence, at); at++) {
      // In "the price fits the budget of $600" the figure is the budget's.
      if (flow.settledValues.hasAt(tokens, at) && at > name.to) break;
      if (isContent(at)) name.to = at + 1;
      else if (tokens[at]?.kind === "mark" && !/^[:—=]$/.test(keyAt(tokens, at))) break;
    }
    const found = isFigureAt(sentence, at) ? { name, from: at } : figureBefore(sentence, noun);
    const amount = found && amountAt(sentence, found.from);
    if (!found || !amount || (found.from < noun && amount.to !== noun)) continue;
    const words = tokens.slice(found.name.from, found.name.to).filter((_, index) => isContent(found.name.from + index));
    const key = [...words.map((word) => stemOf(word.key)), amount.kind].join(" ");
    stated.push({ sentence, key, name: found.name, written: { from: found.from, to: amount.to }, value: amount.value });
    noun = Math.max(noun, amount.to - 1);
  }
  return stated;
}

/** "The $500 budget". */
function figureBefore({ tokens, lexicon }: Sentence, noun: number): { name: Stretch; from: number } | undefined {
  const isOwn = lexicon.grammar.definites.hasAt(tokens, noun - 3) && isCurrency(keyAt(tokens, noun - 2));
  return isOwn ? { name: { from: noun, to: noun + 1 }, from: noun - 2 } : undefined;
}

function isFigureAt({ tokens }: Sentence, at: number): boolean {
  return tokens[isCurrency(keyAt(tokens, at)) ? at + 1 : at]?.kind === "number";
}

function isCurrency(key: string): boolean {
  return key.length === 1 && (key === "$" || (key > "~" && /\p{Sc}/u.test(key)));
}

/** `kind` tells apart figures that cannot be compared. Undefined for a range or a code. */
function amountAt(
  { tokens, lexicon }: Sentence,
  from: number,
): { value: string; kind: string; to: number } | undefined {
  const { flow, grammar } = lexicon;
  let at = from;
  let unit = isCurrency(keyAt(tokens, at)) ? keyAt(tokens, at++) : "";
  let figure = keyAt(tokens, at++);
  while (/^\d{3}(?:[.,]\d+)?$/.test(keyAt(tokens, at)) && tokens[at]?.start === (tokens[at - 1]?.end ?? 0) + 1) {
    figure += keyAt(tokens, at++);
  }
  const [, digits, suffix] = /^(\d+(?:[.,]\d+)?)(\p{L}*)$/u.exec(figure.replace(/,(?=\d{3}(?!\d))/g, "")) ?? [];
  const factorOf = (key: string): number | undefined => flow.multipliers.find(([words]) => words.has(key))?.[1];
  const factor = suffix ? factorOf(suffix) : (factorOf(keyAt(tokens, at)) ?? 1);
  if (!digits || !factor) return undefined;
  if (!suffix && factor > 1) at += keyAt(tokens, at + 1) === "." && tokens[at + 2] ? 2 : 1;
  if (keyAt(tokens, at) === "—" && tokens[at + 1]?.kind !== "word") return undefined;

  const next = keyAt(tokens, at);
  if (flow.months.has(next)) return { value: `${digits} ${next.slice(0, 3)}`, kind: "date", to: at + 1 };
  const currency = isCurrency(next) || next === "%" ? next : flow.currencies.find(([words]) => words.has(next))?.[1];
  if (currency) [unit, at] = [currency, at + 1];
  // "$900 a month" and "$10,800 a year" are no conflict.
  const [per] = tokens.slice(at, at + 2).filter(({ kind, key }) => kind === "word" && !grammar.functionWords.has(key));
  const isRate =
    unit === "" || keyAt(tokens, at) === "/" || inAnyLanguage(({ flow }) => flow.rateLinks).hasAt(tokens, at);
  const kind = (isCurrency(unit) ? "money" : unit) + (isRate ? stemOf(per?.key ?? "") : "");
  return { value: `${Number(digits.replace(",", ".")) * factor} ${unit}`, kind, to: at };
}
