// Brings a value, as a model or a person wrote it, to its field's type. What cannot be converted is left for the validator.

import type { PlanField } from "#compiler";
import { hasPhrase, nameKey, REPLY_WORDS, stemOf, tokenize } from "#language";
import { readAmount } from "../../checkpoint/index.ts";
import type { HandoffCell } from "../handoff.ts";
import { isObject } from "./json.ts";
import type { RawCell } from "./labels.ts";

const BEFORE_REASON = /[ \u00a0][—–-][ \u00a0]|\n|[ \u00a0]\(/;

export function toCell(field: PlanField, { value: raw, label }: RawCell): HandoffCell {
  const given = isObject(raw) && "value" in raw ? raw : { value: raw };
  // A plain string comes from a labelled line, where the reason follows the value.
  const cell = typed(field, given.value, given !== raw && (field.withReason || field.type !== "text"));
  const reason = [label, cell.reason, textOf(given.reason)].filter(Boolean).join("; ");
  const unit = typeof cell.value === "number" && (cell.unit ?? textOf(given.unit));
  const quote = textOf(given.quote);
  return { value: cell.value, ...(unit && { unit }), ...(reason && { reason }), ...(quote && { quote }) };
}

export function readsAsDate(text: string): boolean {
  return /\d/.test(text) || hasPhrase(tokenize(text), REPLY_WORDS.dateWords);
}

function typed(field: PlanField, raw: unknown, holdsReason: boolean): HandoffCell {
  if (raw === null || (field.type === "number" && typeof raw === "number")) return { value: raw };
  const whole = textOf(raw);
  const cell = holdsReason ? splitReason(whole) : { value: whole };
  const choice = field.choices && choiceIn(cell.value, field.choices, holdsReason);
  if (choice) return { value: choice, reason: isSameWording(choice, cell.value) ? cell.reason : whole };
  if (isNotStated(cell.value)) return { ...cell, value: null };
  return field.type === "number" ? (numberIn(cell.value, cell.reason, whole) ?? cell) : cell;
}

function splitReason(text: string): { value: string; reason?: string } {
  // In `70 000 - 24 000 = 46 000` and in `10 - 15%` the dash parts two numbers, not a value and its reason.
  const splits = [...text.matchAll(new RegExp(BEFORE_REASON, "g"))];
  const split = splits.find(({ 0: mark, index }) => {
    const [before, after] = [text.slice(Math.max(0, index - 4), index), text.charAt(index + mark.length)];
    return !(/[-–]/.test(mark) && /\d/.test(before) && /[\d$€£]/.test(after));
  });
  if (!split?.index) return { value: text };
  const rest = text.slice(split.index + split[0].length).trim();
  const reason = split[0].endsWith("(") ? rest.replace(")", "") : rest;
  return { value: text.slice(0, split.index).trim(), reason };
}

/** A chat may inflect the choice, and go on after it: `High, since the box was crushed`. */
function choiceIn(text: string, choices: string[], mayGoOn: boolean): string | undefined {
  const exact = choices.find((choice) => nameKey(choice) === nameKey(text));
  const said = mayGoOn ? [text, text.split(/[,.;:]/, 1)[0] ?? ""] : [text];
  return exact ?? said.map((words) => choices.find((choice) => isSameWording(choice, words))).find(Boolean);
}

function isSameWording(a: string, b: string): boolean {
  const stems = (text: string): string => nameKey(text).split(" ").map(stemOf).join(" ");
  return stems(a) === stems(b);
}

function isNotStated(text: string): boolean {
  const tokens = tokenize(text.slice(0, 60), undefined, false).filter(({ key }) => key !== "." && key !== "—");
  return /^[\s—–-]*$/.test(text) || (tokens.length > 0 && REPLY_WORDS.notStated.endAt(tokens, 0) === tokens.length);
}

/** Where there is more than the number, the whole wording is kept as the reason. A range is not a number. */
function numberIn(text: string, reason: string | undefined, whole: string): HandoffCell | undefined {
  const result = text.slice(text.lastIndexOf("=") + 1).trim();
  const amount = readAmount(result);
  if (!amount || /\d[ %]{0,2}[-–—] ?\p{Sc}?\d/u.test(result)) return undefined;
  const isAlone = result === text && amount.start === 0 && /^\.?$/.test(result.slice(amount.end));
  return { value: amount.value, unit: amount.unit, reason: isAlone ? reason : whole };
}

function textOf(value: unknown): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value) && !value.some((item) => typeof item === "object")) return value.join("\n");
  return typeof value === "object" ? JSON.stringify(value) : String(value).trim();
}
