// Whether a value meets a check. Only spelling is forgiven: a test that guessed at meaning could pass on a wrong value.
import type { Check } from "#compiler";
import { fold, patternOf, REPLY_WORDS } from "#language";
import { findValue, readAmount } from "../checkpoint/index.ts";
import { cellText, type HandoffCell } from "../engine/handoff.ts";

/** One that a double holds exactly, and that is no code such as `0012`. */
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;
const GROUPED_DIGITS = /(?<![\d.,])\d{1,3}(?:[\p{Zs},]\d{3})+(?!\d)/gu;
/** More of the same number, which the zero cents of `$60.00` are not. */
const NUMBER_GOES_ON = /^(?:\d|[.,](?!00?(?!\d))\d)/;

/** `cells` has a cell for each row. Words may stand in any of them, and a value or a range must hold for all. */
export function meets(check: Check, cells: HandoffCell[]): boolean {
  const texts = cells.map((cell) => cellText(cell) ?? "");
  const isEach = (holds: (cell: HandoffCell) => boolean): boolean => cells.length > 0 && cells.every(holds);
  switch (check.kind) {
    case "equals": {
      const { value } = check;
      if (!Array.isArray(value)) return value === null ? cells.every(isUnstated) : isEach((it) => isEqual(value, it));
      return value.length === cells.length && cells.every((cell, row) => isEqual(value[row] ?? null, cell));
    }
    case "contains":
      return texts.some((text) => hasWords(text, check.value));
    case "excludes":
      return !texts.some((text) => hasWords(text, check.value));
    case "pattern":
      return texts.some((text) => patternOf(check.value).test(text));
    case "min":
      return isEach((cell) => numberOf(cell) >= numberOf({ value: check.value }));
    case "max":
      return isEach((cell) => numberOf(cell) <= numberOf({ value: check.value }));
    case "rows":
      return cells.length === numberOf({ value: check.value });
  }
}

/** Any case and spacing, and part of a word, but never part of a number: "$60" is not in "$600". */
export function hasWords(text: string, words: string): boolean {
  const ungrouped = (each: string): string => each.replace(GROUPED_DIGITS, (digits) => digits.replace(/\D/g, ""));
  // A line break or a tab parts two numbers, so they are joined before all spacing becomes alike.
  const [whole, part] = [plain(ungrouped(text)), plain(ungrouped(words))];
  if (!part) return text.includes(words);
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    const isCutBefore = /^\d/.test(part) && /\d[.,]?$/.test(whole.slice(Math.max(0, at - 2), at));
    const end = at + part.length;
    const isCutAfter = /\d$/.test(part) && NUMBER_GOES_ON.test(whole.slice(end, end + 4));
    if (!isCutBefore && !isCutAfter) return true;
  }
  return false;
}

function isUnstated({ value }: HandoffCell): boolean {
  return value === null;
}

function isEqual(expected: string | null, cell: HandoffCell): boolean {
  const text = cellText(cell);
  if (expected === null || text === undefined) return expected === null && text === undefined;
  const [wanted, found] = [bare(expected), bare(text)];
  if (wanted === found) return true;
  if (PLAIN_NUMBER.test(wanted)) return !/^0\d/.test(found) && numberOf(cell) === Number(wanted);
  if (truthOf(wanted) !== undefined) return truthOf(wanted) === truthOf(found);
  // An amount or a date in another spelling, with nothing else beside it.
  const isAllOf = (value: string, other: string): boolean => bare(findValue(value, other)?.text ?? "") === bare(other);
  return /\d/.test(wanted) && !/^\d+$/.test(wanted) && isAllOf(expected, text) && isAllOf(text, expected);
}

/** `NaN` unless the cell is one amount and nothing else. */
export function numberOf({ value }: HandoffCell): number {
  if (typeof value === "number") return value;
  const text = bare(String(value ?? ""));
  if (PLAIN_NUMBER.test(text)) return Number(text);
  const amount = readAmount(text);
  return amount?.start === 0 && amount.end === text.length ? amount.value : Number.NaN;
}

function truthOf(word: string): boolean | undefined {
  return REPLY_WORDS.yesOrNo.has(word) ? REPLY_WORDS.yes.has(word) : undefined;
}

function plain(text: string): string {
  return fold(text.replaceAll("**", "")).replace(/\s+/g, " ").trim();
}

function bare(text: string): string {
  return plain(text).replace(/\.$/, "");
}
