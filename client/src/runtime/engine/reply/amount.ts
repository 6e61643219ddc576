// Reads the one number that a field's value states. Where it could state either of two, that is said, and neither is chosen.
import type { PlanField } from "#compiler";
import { REPLY_WORDS } from "#language";
import type { Amount } from "../../checkpoint/index.ts";
import type { HandoffCell } from "../handoff.ts";
import { amountsIn, holdsMoney, isOnlyLeads, isSigned, isWorking, textOf, totalAmong } from "./amount-cues.ts";
import { isIdentifier, losesDigits, separatorReadings, withDecimalComma } from "./digits.ts";
import { LIST_ITEM } from "./markup.ts";
import { splitReason } from "./reason.ts";
import { rivalIn } from "./rivals.ts";
import { mentions, opensWith, tokensOf } from "./words.ts";

const FEWEST_DIGITS_OF_ID = 7;
const OPERATOR = /[×*+÷]|(?<!\p{L})x(?!\p{L})|\s[-−–]\s|→|->/u;

/** `readings` are the ways in which it could be meant. With neither, the text states no number. */
export type NumberReading = { cell?: HandoffCell; readings?: string[] };

/** `hasDecimalComma`: the prompt's language writes one and a quarter as `1,25`. */
export function readNumber(whole: string, field: PlanField, hasDecimalComma: boolean): NumberReading {
  const total = totalOfBreakdown(whole);
  if (total) return { cell: cellOf(total.amount, total.line, whole) };
  const split = splitReason(whole, true);
  const { value: head, reason } = split;
  const found = amountsIn(head);
  const bare = head.replace(/\.$/, "").replace(/^["«“](.*)["»”]$/, "$1");
  const plain = plainValue(bare, found);
  if (plain !== undefined) return { cell: { value: plain, text: bare, reason } };
  const sum = holdsMoney(field) && !head.includes("=") ? sumAfterCount(whole, head, found) : undefined;
  if (sum) return sum;

  const amount = statedAmount(head, found);
  if (!amount) return { readings: found.length > 1 ? found.map((each) => textOf(head, each)) : undefined };
  if (losesDigits(amount.numeral))
    return /\d/.test(head.slice(0, amount.start) + head.slice(amount.end))
      ? {}
      : { cell: { value: amount.numeral, text: head, reason } };
  const rival = rivalIn(whole, amount, split, field);
  const readings = rival ? [textOf(head, amount), rival] : twoReadings(amount, head, field, hasDecimalComma);
  if (readings) return { readings };
  if (found.length > 1) return { cell: cellOf(amount, head, whole) };

  const size = hasDecimalComma ? withDecimalComma(amount, head) : amount.value;
  const value = isNegative(amount, head) ? -Math.abs(size) : size;
  return {
    cell: { value, unit: amount.unit, text: head.replace(LIST_ITEM, "").replace(/(?<=[\d%\p{Sc}])\.$/u, ""), reason },
  };
}

/** Digits or a code with no unit, which the reader of amounts would take for a phone number, or not read at all. */
function plainValue(head: string, found: Amount[]): string | number | undefined {
  if (losesDigits(head)) return head;
  if (/^\d(?:\.\d+)?e[+-]?\d\d?$/.test(head)) return Number(head);
  if (found.length > 0) return undefined;
  const digits = /^(?:[\p{L}/.]+ |[#№] ?)?(\d+)$/u.exec(head)?.[1];
  if (digits && (digits === head || digits.length >= FEWEST_DIGITS_OF_ID || losesDigits(digits)))
    return losesDigits(digits) ? digits : Number(digits);
  return isIdentifier(head) ? head : undefined;
}

function isNegative({ start, end }: Amount, head: string): boolean {
  const before = head.slice(0, start);
  return (
    REPLY_WORDS.negatives.has(tokensOf(before).at(-1)?.key) ||
    /\p{Sc}[-−]$/u.test(before) ||
    mentions(head.slice(end), REPLY_WORDS.belowZero)
  );
}

/** `Total: $450` at the foot of a list or a table of what makes it up. */
function totalOfBreakdown(text: string): { amount: Amount; line: string } | undefined {
  const lines = text.split("\n");
  if (!LIST_ITEM.test(text) && !text.startsWith("|")) return undefined;
  const line = lines.at(-1) ?? "";
  const [amount, another] = amountsIn(line);
  return lines.length > 1 && amount && !another && opensWith(line, REPLY_WORDS.totals) ? { amount, line } : undefined;
}

/** "2 plates at $30 each, $60 in total" begins by counting something, where the field asks for money. */
function sumAfterCount(whole: string, head: string, [count]: Amount[]): NumberReading | undefined {
  const money = amountsIn(whole).filter(({ isMoney }) => isMoney);
  const [first, second] = money;
  if (!count || count.isMoney || !first) return undefined;
  // `60 — 2 × $30` only leaves out the currency.
  const isBare = !count.unit && !/[\p{L}\d]/u.test(head.slice(count.end)) && isOnlyLeads(head.slice(0, count.start));
  if (isBare && (/\d/.test(count.numeral) || Number.isInteger(count.value))) return undefined;
  const between = whole.slice(count.end, first.start);
  const countsThings =
    !count.unit &&
    Number.isInteger(count.value) &&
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

/** Brackets may mean a loss, and a loss may be written with its sign or without. */
function twoReadings(amount: Amount, head: string, field: PlanField, hasDecimalComma: boolean): string[] | undefined {
  const isLoss = amount.value > 0 && isSigned(field) && mentions(head, REPLY_WORDS.losses) && !isNegative(amount, head);
  if (isLoss || /^\([^()\p{L}]+\)$/u.test(head)) return [String(amount.value), String(-amount.value)];
  return separatorReadings(amount, head, hasDecimalComma);
}

function cellOf(amount: Amount, text: string, reason: string): HandoffCell {
  return { value: amount.value, unit: amount.unit, text: textOf(text, amount), reason };
}
