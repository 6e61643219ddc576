// What a run of digits is: an id that must stay as it is written, or a number whose one separator may be read in two ways.
import { REPLY_WORDS } from "#language";
import type { Amount } from "../../checkpoint/index.ts";
import { opensWith } from "./words.ts";

/** A double holds no more digits than this for certain. */
const MOST_DIGITS = 15;
const ONE_SEPARATOR = /^[1-9]\d{0,2}[.,]\d{3}$/;
const CODE = /^(?=(?:\D*\d){3})(?:\+\d[\d ()-]{8,}|(?=.*\p{Lu})[\p{Lu}\d]+(?:[-/][\p{Lu}\d]+)*)$/u;

/** An id or a postcode: `07030`, or more digits than a number can hold. */
export function losesDigits(text: string): boolean {
  if (!/^-?\d[\d .,\u00a0-]*$/.test(text)) return false;
  return /^0\d/.test(text) || text.replace(/[.,]0+$|^-?0[.,]0*|\D/g, "").length > MOST_DIGITS;
}

/** A field called "number" may also hold `INV-00451` or a phone number. */
export function isIdentifier(text: string): boolean {
  return losesDigits(text) || CODE.test(text);
}

/** With no unit to tell, `1,250` may be a decimal where the comma is the decimal sign, and so may `1.250 kg` be whole. */
export function separatorReadings(amount: Amount, text: string, hasDecimalComma: boolean): string[] | undefined {
  const { numeral, unit, value, isMoney, end } = amount;
  if (!ONE_SEPARATOR.test(numeral)) return undefined;
  const readings = [String(asDecimal(numeral)), String(asWhole(numeral))];
  // A price may have thousandths, but hardly a last one of zero.
  if (isMoney) return numeral.endsWith("0") && Math.abs(value) === asDecimal(numeral) ? readings : undefined;
  const isBare = !unit && !/\p{L}/u.test(text.slice(end));
  // A word that is no known unit may be a thing that is counted, or a rare measure.
  const isForeign = numeral.includes(".") ? unit !== "%" && !isCount(amount, text) : !unit;
  const isUnclear = isBare ? hasDecimalComma || numeral.endsWith(".000") : hasDecimalComma && isForeign;
  return isUnclear ? readings : undefined;
}

/** In a language with a decimal comma, `3,125%` is a fraction and `1.500 boxes` is not. */
export function withDecimalComma(amount: Amount, text: string): number {
  const { numeral, unit, value, isMoney } = amount;
  if (isMoney || !ONE_SEPARATOR.test(numeral)) return value;
  if (numeral.includes(".")) return isCount(amount, text) ? Math.sign(value) * asWhole(numeral) : value;
  return unit === "%" ? Math.sign(value) * asDecimal(numeral) : value;
}

function isCount({ unit, end }: Amount, text: string): boolean {
  return unit ? opensWith(unit, REPLY_WORDS.pieces) : /\p{L}/u.test(text.slice(end));
}

function asDecimal(numeral: string): number {
  return Number(numeral.replace(",", "."));
}

function asWhole(numeral: string): number {
  return Number(numeral.replace(/[.,]/, ""));
}
