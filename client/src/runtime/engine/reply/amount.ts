// Reads the one number that a field's value states. Where it could state either of two, that is said, and neither is chosen.
import type { PlanField } from "#compiler";
import { firstPhrase, REPLY_WORDS, remember, WORDS } from "#language";
import { type Amount, readAmounts } from "../../checkpoint/index.ts";
import type { HandoffCell } from "../handoff.ts";
import { LIST_ITEM } from "./markup.ts";
import { splitReason } from "./reason.ts";
import { mentions, opensWith, tokensOf } from "./words.ts";

/** A double holds no more digits than this for certain. */
const MOST_DIGITS = 15;
/** A value is short, and what lies beyond this is explanation. */
const LONGEST_VALUE = 600;
const RANGE_LINK = /^\s*(?:[-–—…]|\.{2,3})\s*$/;
const OPERATOR = /[×*+÷]|(?<!\p{L})x(?!\p{L})|\s[-−–]\s|→|->/u;

/** `readings` are the ways in which it could be meant. With neither, the text states no number. */
export type NumberReading = { cell?: HandoffCell; readings?: string[] };

/** `hasDecimalComma`: the prompt's language writes one and a quarter as `1,25`. */
export function readNumber(whole: string, field: PlanField, hasDecimalComma: boolean): NumberReading {
  const { value: head, reason, isSoft } = splitReason(whole, true);
  if (losesDigits(head)) return { cell: { value: head, text: head, reason } };
  const found = amountsIn(head);
  const amount = statedAmount(head, found, field);
  if (!amount) return { readings: found.length > 1 ? found.map((each) => textOf(head, each)) : undefined };
  if (losesDigits(amount.numeral)) return { cell: { value: amount.numeral, text: head, reason } };

  const others = amountsIn(reason ?? "");
  const rival = reason && rivalOf({ amount, head, reason, others, isSoft });
  const below = reason && !amount.unit && !rival ? others.filter(({ isMoney }) => isMoney) : [];
  if (rival) return { readings: [textOf(head, amount), textOf(reason, rival)] };
  // "2 plates, $60" counts plates, and the field asks for money.
  if (reason && below.length > 0 && holdsMoney(field) && /\p{L}/u.test(head.slice(amount.end))) {
    const sum =
      totalAmong(reason, below) ??
      (below.length === 1 && !isWorking(reason, below[0] as Amount) ? below[0] : undefined);
    if (!sum) return { readings: [head, ...below.map((each) => textOf(reason, each))] };
    return { cell: { value: sum.value, unit: sum.unit, text: textOf(reason, sum), reason: whole } };
  }
  const readings = twoReadings(amount, head, hasDecimalComma);
  if (readings) return { readings };
  const isMinus = amount.value > 0 && WORDS.minus.has(tokensOf(head.slice(0, amount.start)).at(-1)?.key);
  const value =
    (isMinus && found.length === 1) || /\p{Sc}[-−]$/u.test(head.slice(0, amount.start))
      ? -Math.abs(amount.value)
      : amount.value;
  const isAlone = found.length === 1;
  return {
    cell: { value, unit: amount.unit, text: isAlone ? head : textOf(head, amount), reason: isAlone ? reason : whole },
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

function statedAmount(head: string, found: Amount[], field: PlanField): Amount | undefined {
  const [first, second] = found;
  if (!first || !second) return first;
  if (head.includes("=")) return resultOf(head, found);
  const link = head.slice(first.end, second.start);
  // A mark out of five, ten or a hundred.
  if (found.length === 2 && link.trim() === "/" && [5, 10, 100].includes(second.value)) return first;
  const gaps = found.slice(1).map((amount, at) => head.slice(found[at]?.end, amount.start));
  if (gaps.some((gap) => RANGE_LINK.test(gap) || opensWith(gap, REPLY_WORDS.secondThoughts))) return undefined;
  const money = found.filter(({ isMoney }) => isMoney);
  if (!first.isMoney && !holdsMoney(field)) return undefined;
  const isOnly = money.length === 1 && !OPERATOR.test(head) && !isWorking(head, money[0] as Amount);
  return isOnly ? money[0] : totalAmong(head, money);
}

/** The side of an equation that is one amount: `3 × $400 = $1,200`, and `$1,200 = 3 × $400`. */
function resultOf(head: string, found: Amount[]): Amount | undefined {
  const sideOf = ({ start }: Amount): number => head.slice(0, start).split("=").length;
  const alone = found.filter((amount) => found.every((other) => other === amount || sideOf(other) !== sideOf(amount)));
  const last = alone.at(-1);
  return last && (last === found.at(-1) || (alone.length === 1 && last === found[0])) ? last : undefined;
}

interface Explained {
  amount: Amount;
  head: string;
  reason: string;
  others: Amount[];
  isSoft: boolean;
}

/** An amount in what follows the value that could as well be the value. */
function rivalOf({ amount, head, reason, others, isSoft }: Explained): Amount | undefined {
  const isAlike = (other: Amount): boolean =>
    amount.isMoney ? other.isMoney && signOf(other) === signOf(amount) : other.unit === amount.unit;
  const rivals = others.filter((other) => other.value !== amount.value && isAlike(other));
  const [first] = rivals;
  if (!first) return undefined;
  const isList = LIST_ITEM.test(head) && LIST_ITEM.test(reason);
  const isBare = !/[\p{L}\d]/u.test(reason.slice(0, first.start) + reason.slice(first.end));
  const before = head.slice(0, amount.start);
  const isStep = !head.includes("=") && !isOnlyLeads(before);
  if (isList || isBare || isStep || opensWith(reason, REPLY_WORDS.secondThoughts)) return first;
  // The working arrives at the value itself.
  if (others.some((other) => other.value === amount.value)) return undefined;
  const hasWords = /\p{L}/u.test(head.slice(amount.end)) || isWorking(head, amount);
  if (isSoft && hasWords && (amount.unit || first.start === 0)) return first;
  const result = rivals.find((other) => /=\s*$/.test(reason.slice(0, other.start)) && !isWorking(reason, other));
  return (isSoft || hasWords ? totalAmong(reason, rivals) : undefined) ?? (isSoft ? result : undefined);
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
function isWorking(text: string, { start, end }: Amount): boolean {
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

function textOf(text: string, { start, end }: Amount): string {
  return text.slice(start, end);
}

const holdsMoney = remember(({ name, hint = "" }: PlanField) => mentions(`${name} ${hint}`, REPLY_WORDS.moneyNames));
