// What the words around an amount, and the name of its field, say of it.
import type { PlanField } from "#compiler";
import { firstPhrase, type Phrases, REPLY_WORDS, remember } from "#language";
import { type Amount, readAmounts } from "../../checkpoint/index.ts";
import { mentions, opensWith, tokensOf } from "./words.ts";

/** A value is short, and what lies beyond this is explanation. */
const LONGEST_VALUE = 600;

export function amountsIn(text: string): Amount[] {
  const all = readAmounts(text.slice(0, LONGEST_VALUE));
  const inDigits = all.filter(({ numeral }) => /\d/.test(numeral));
  // The "one" of "a one-off fee of $60" is no second amount.
  const isChoice = mentions(text, REPLY_WORDS.secondThoughts);
  return inDigits.length > 0 && !isChoice ? inDigits : all;
}

export function totalAmong(text: string, amounts: Amount[]): Amount | undefined {
  const totals = amounts.filter(({ start, end }) => {
    const before = tokensOf(text.slice(Math.max(0, start - 24), start).replace(/.*[\d,;]/s, ""));
    const after = text.slice(end).replace(/^\.?\s*/, "");
    return (
      firstPhrase(before, REPLY_WORDS.totals) ||
      (!/^[,;]/.test(after) && opensWith(after, REPLY_WORDS.totals) && !/^[^,;.]*\d/.test(after))
    );
  });
  return totals.length === 1 ? totals[0] : undefined;
}

/** The price of one, or a factor. */
export function isWorking(text: string, { start, end, unit = "" }: Amount): boolean {
  if (/\p{Sc}\s*\S|\//u.test(unit)) return true;
  const [before, after] = [text.slice(0, start).trimEnd(), text.slice(end).replace(/^\./, "")];
  const lastWord = /\p{L}+$/u.exec(before)?.[0] ?? "";
  return (
    /[×*@]$|\bx$/.test(before) ||
    REPLY_WORDS.perItemLeads.has(lastWord.toLowerCase()) ||
    REPLY_WORDS.perItem.endAt(tokensOf(after), 0) > 0
  );
}

export function isOnlyLeads(text: string): boolean {
  const tokens = tokensOf(text);
  let at = 0;
  while (REPLY_WORDS.amountLeads.endAt(tokens, at) > 0) at = REPLY_WORDS.amountLeads.endAt(tokens, at);
  return at === tokens.length;
}

export function textOf(text: string, { start, end }: Amount): string {
  return text.slice(start, end);
}

function namedBy(list: () => Phrases): (field: PlanField) => boolean {
  return remember(({ name, hint = "" }: PlanField) => mentions(`${name} ${hint}`, list()));
}

export const holdsMoney = namedBy(() => REPLY_WORDS.moneyNames);
export const holdsRate = namedBy(() => REPLY_WORDS.rateNames);
export const isSigned = namedBy(() => REPLY_WORDS.signedNames);
