// Reads the one number that a field's value states. Where it could state either of two, that is said, and neither is chosen.
import type { PlanField } from "#compiler";
import { firstPhrase, REPLY_WORDS, remember, WORDS } from "#language";
import { type Amount, readAmounts } from "../../checkpoint/index.ts";
import type { HandoffCell } from "../handoff.ts";
import { LIST_ITEM } from "./markup.ts";
import { type Split, splitReason } from "./reason.ts";
import { mentions, opensWith, tokensOf } from "./words.ts";

/** A double holds no more digits than this for certain. */
const MOST_DIGITS = 15;
/** A value is short, and what lies beyond this is explanation. */
const LONGEST_VALUE = 600;
const OPERATOR = /[×*+÷]|(?<!\p{L})x(?!\p{L})|\s[-−–]\s|→|->/u;

/** `readings` are the ways in which it could be meant. With neither, the text states no number. */
export type NumberReading = { cell?: HandoffCell; readings?: string[] };

/** `hasDecimalComma`: the prompt's language writes one and a quarter as `1,25`. */
export function readNumber(whole: string, field: PlanField, hasDecimalComma: boolean): NumberReading {
  const split = splitReason(whole, true);
  const { value: head, reason } = split;
  if (losesDigits(head)) return { cell: { value: head, text: head, reason } };
  const found = amountsIn(head);
  const sum = holdsMoney(field) && !head.includes("=") ? sumAfterCount(whole, head, found) : undefined;
  if (sum) return sum;

  const amount = statedAmount(head, found);
  if (!amount) return { readings: found.length > 1 ? found.map((each) => textOf(head, each)) : undefined };
  if (losesDigits(amount.numeral)) return { cell: { value: amount.numeral, text: head, reason } };
  const rival = rivalOf(amount, split);
  const readings = rival ? [textOf(head, amount), rival] : twoReadings(amount, head, hasDecimalComma);
  if (readings) return { readings };
  if (found.length > 1) return { cell: cellOf(amount, head, whole) };

  const before = head.slice(0, amount.start);
  const isMinus = WORDS.minus.has(tokensOf(before).at(-1)?.key) || /\p{Sc}[-−]$/u.test(before);
  const value = isMinus ? -Math.abs(amount.value) : amount.value;
  return {
    cell: { value, unit: amount.unit, text: head.replace(LIST_ITEM, "").replace(/(?<=[\d%\p{Sc}])\.$/u, ""), reason },
  };
}

/** An id or a postcode: `07030`, or more digits than a number can hold. */
export function losesDigits(text: string): boolean {
  if (!/^-?\d[\d .,\u00a0-]*$/.test(text)) return false;
  return /^0\d/.test(text) || text.replace(/[.,]0+$|^-?0[.,]0*|\D/g, "").length > MOST_DIGITS;
}

function amountsIn(text: string): Amount[] {
  const all = readAmounts(text.slice(0, LONGEST_VALUE));
  const inDigits = all.filter(({ numeral }) => /\d/.test(numeral));
  // The "one" of "a one-off fee of $60" is no second amount.
  const isChoice = mentions(text, REPLY_WORDS.secondThoughts);
  return inDigits.length > 0 && !isChoice ? inDigits : all;
}

/** "2 plates at $30 each, $60 in total" begins by counting something, where the field asks for money. */
function sumAfterCount(whole: string, head: string, [count]: Amount[]): NumberReading | undefined {
  const money = amountsIn(whole).filter(({ isMoney }) => isMoney);
  const [first, second] = money;
  if (!count || count.isMoney || !first || !(count.unit || /[\p{L}\d]/u.test(head.slice(count.end)))) return undefined;
  const between = whole.slice(count.end, first.start);
  const countsThings =
    !count.unit &&
    /^\s*\p{L}[^\d×*+=]*$/u.test(between) &&
    !opensWith(between, REPLY_WORDS.secondThoughts.or(REPLY_WORDS.additions));
  const isOnly = !second && countsThings && !isWorking(whole, first) && !/[\p{L}\d]/u.test(whole.slice(first.end));
  const sum = isOnly ? first : totalAmong(whole, money);
  if (sum) return { cell: cellOf(sum, whole, whole) };
  return { readings: [textOf(head, count), ...money.map((each) => textOf(whole, each))] };
}

function statedAmount(head: string, found: Amount[]): Amount | undefined {
  const [first, second] = found;
  if (!first || !second) return first;
  if (head.includes("=")) return resultOf(head, found);
  // A mark out of five, ten or a hundred.
  const isMark = head.slice(first.end, second.start).trim() === "/" && [5, 10, 100].includes(second.value);
  if (isMark && found.length === 2) return first;
  // "$60 in 2 instalments" has one sum of money.
  const gaps = found.slice(1).map((amount, at) => head.slice(found[at]?.end, amount.start));
  const isLinked = gaps.some(
    (gap) =>
      !/\p{L}/u.test(gap) ||
      OPERATOR.test(gap) ||
      opensWith(gap, REPLY_WORDS.secondThoughts) ||
      opensWith(gap, REPLY_WORDS.additions),
  );
  return first.isMoney && !isLinked && !isWorking(head, first) && found.slice(1).every(({ isMoney }) => !isMoney)
    ? first
    : undefined;
}

/** The side of an equation that is one amount: `3 × $400 = $1,200`, and `$1,200 = 3 × $400`. */
function resultOf(head: string, found: Amount[]): Amount | undefined {
  const sideOf = ({ start }: Amount): number => head.slice(0, start).split("=").length;
  const alone = found.filter((amount) => found.every((other) => other === amount || sideOf(other) !== sideOf(amount)));
  const last = alone.at(-1);
  return last && (last === found.at(-1) || (alone.length === 1 && last === found[0])) ? last : undefined;
}

/** An amount in what follows the value that could as well be the value. */
function rivalOf(amount: Amount, { value: head, reason = "", isSoft }: Split): string | undefined {
  const others = amountsIn(reason);
  const isAlike = (other: Amount): boolean =>
    amount.isMoney ? other.isMoney && signOf(other) === signOf(amount) : other.unit === amount.unit;
  const rivals = others.filter((other) => other.value !== amount.value && isAlike(other));
  const [first] = rivals;
  if (!first) return undefined;
  const [before, after] = [reason.slice(0, first.start), reason.slice(first.end)];
  const isOffered =
    (LIST_ITEM.test(head) && LIST_ITEM.test(reason)) ||
    (first.unit === amount.unit && !/[\p{L}\d]/u.test(before + after)) ||
    (!before && opensWith(after, REPLY_WORDS.conditions)) ||
    opensWith(reason, REPLY_WORDS.secondThoughts);
  // In "deposit of $200, we keep $84" the first amount is only a step.
  const isStep = !head.includes("=") && !isOnlyLeads(head.slice(0, amount.start));
  if (isOffered || isStep) return textOf(reason, first);
  // The working arrives at the value itself.
  if (others.some((other) => other.value === amount.value)) return undefined;

  const isQualified = /\p{L}/u.test(head.slice(amount.end));
  if (isSoft && isQualified && (amount.unit || !before)) return textOf(reason, first);
  const isResult = (other: Amount): boolean => /=\s*$/.test(reason.slice(0, other.start)) && !isWorking(reason, other);
  const total = isSoft || isQualified ? totalAmong(reason, rivals) : undefined;
  const rival = total ?? (isSoft ? rivals.find(isResult) : undefined);
  return rival && textOf(reason, rival);
}

function totalAmong(text: string, amounts: Amount[]): Amount | undefined {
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
function isWorking(text: string, { start, end, unit = "" }: Amount): boolean {
  if (/\p{Sc}\s*\S|\//u.test(unit)) return true;
  const [before, after] = [text.slice(0, start).trimEnd(), text.slice(end).replace(/^\./, "")];
  const lastWord = /\p{L}+$/u.exec(before)?.[0] ?? "";
  return (
    /[×*@]$|\bx$|\bat$/.test(before) ||
    REPLY_WORDS.perItem.has(lastWord.toLowerCase()) ||
    REPLY_WORDS.perItem.endAt(tokensOf(after), 0) > 0
  );
}

function isOnlyLeads(text: string): boolean {
  const tokens = tokensOf(text);
  let at = 0;
  while (REPLY_WORDS.amountLeads.endAt(tokens, at) > 0) at = REPLY_WORDS.amountLeads.endAt(tokens, at);
  return at === tokens.length;
}

/** Brackets may mean a loss, and with no unit to tell, `1,250` may be a decimal where the comma is the decimal sign. */
function twoReadings(
  { numeral, unit, value, end }: Amount,
  head: string,
  hasDecimalComma: boolean,
): string[] | undefined {
  if (/^\([^()\p{L}]+\)$/u.test(head)) return [String(value), String(-value)];
  const isOpen = /^[1-9]\d{0,2}[.,]\d{3}$/.test(numeral) && !unit && !/\p{L}/u.test(head.slice(end));
  if (!isOpen || !(hasDecimalComma || numeral.endsWith(".000"))) return undefined;
  return [String(Number(numeral.replace(",", "."))), numeral.replace(/[.,]/, "")];
}

function signOf({ unit = "" }: Amount): string {
  return unit.replace(/^₽/, "").match(/\p{Sc}/u)?.[0] ?? "";
}

function cellOf(amount: Amount, text: string, reason: string): HandoffCell {
  return { value: amount.value, unit: amount.unit, text: textOf(text, amount), reason };
}

function textOf(text: string, { start, end }: Amount): string {
  return text.slice(start, end);
}

const holdsMoney = remember(({ name, hint = "" }: PlanField) => mentions(`${name} ${hint}`, REPLY_WORDS.moneyNames));
