// Brings a value, as a model or a person wrote it, to its field's type. What cannot be converted is left for the validator.
import type { PlanField } from "#compiler";
import { findPhrases, hasPhrase, nameKey, REPLY_WORDS, stemOf, tokenize } from "#language";
import { type HandoffCell, withUnit } from "../handoff.ts";
import { readNumber } from "./amount.ts";
import { losesDigits } from "./digits.ts";
import { isObject } from "./json.ts";
import { memberText } from "./json-records.ts";
import { jsonText, Repeated, WrittenNumber } from "./json-spans.ts";
import type { RawCell } from "./labels.ts";
import { splitReason } from "./reason.ts";
import { isPhrase, mentions, opensWith, tokensOf } from "./words.ts";

const LONGEST_EXCUSE = 80;
const BLANK = /^(?:[?.…_]+|x{3,})$/i;

export interface CellReading {
  cell: HandoffCell;
  /** The values that it could have, when there are several. */
  readings?: string[];
}

/** `hasDecimalComma`: the prompt's language writes one and a quarter as `1,25`. */
export function readCell(field: PlanField, { value: given, label }: RawCell, hasDecimalComma: boolean): CellReading {
  const raw = field.type === "number" && isObject(given) ? withValueKey(given) : given;
  const isCell = isObject(raw) && "value" in raw;
  const { value, unit, text, reason, quote, ...others } = isCell ? raw : ({ value: raw } as Record<string, unknown>);
  // A plain string comes from a labelled line, where the reason follows the value.
  const read = (written: unknown, writtenUnit = ""): CellReading =>
    typed(field, written, writtenUnit, !isCell && (field.withReason || field.type !== "text"), hasDecimalComma);
  const { cell, readings } = read(value, jsonText(unit));
  // An edit may change a value and leave its old text beside it.
  const isWording = typeof text === "string" && cell.value !== null && isSameReading(read(text).cell, cell);
  const more = Object.entries(others).flatMap(([key, member]) => memberText(key, member));
  const reasons = [label, cell.reason, jsonText(reason), ...more].filter(Boolean).join("; ");
  const whole = { ...cell, text: isWording ? text : cell.text, reason: reasons, quote: jsonText(quote) };
  const members = Object.entries(whole).filter(([key, member]) => key === "value" || member);
  return { cell: { value: null, ...Object.fromEntries(members) }, readings };
}

/** The value without its reason. `isForComparing` gives the same text for `60` and `$60.00`. */
export function writtenText(field: PlanField, raw: RawCell | undefined, isForComparing = false): string {
  const cell = raw && readCell(field, raw, false).cell;
  return String((isForComparing ? cell?.value : (cell?.text ?? cell?.value)) ?? "");
}

/** A lone `TBD` is what the role has to say of one field, so it stays a value. A record of nothing else says nothing. */
export function statesNothing({ choices }: PlanField, cell: HandoffCell | undefined): boolean {
  if (typeof cell?.value !== "string") return cell?.value === null;
  const text = unbracketed(cell.value);
  return !choices?.includes(cell.value) && (BLANK.test(text) || isPhrase(text, REPLY_WORDS.placeholders));
}

export function readsAsDate(text: string): boolean {
  return /\d/.test(text) || hasPhrase(tokenize(text), REPLY_WORDS.dateWords);
}

/** `{"amount": 60, "why": "…"}` has one number, under a name of the model's own. */
function withValueKey(cell: Record<string, unknown>): Record<string, unknown> {
  const [key, another] = Object.keys(cell).filter(
    (name) => typeof cell[name] === "number" || cell[name] instanceof WrittenNumber,
  );
  if ("value" in cell || !key || another || !mentions(key, REPLY_WORDS.moneyNames.or(REPLY_WORDS.totals))) return cell;
  const { [key]: value, ...others } = cell;
  return { value, ...others };
}

function typed(
  field: PlanField,
  raw: unknown,
  unit: string,
  holdsReason: boolean,
  hasDecimalComma: boolean,
): CellReading {
  if (raw === null) return { cell: { value: null } };
  if (raw instanceof Repeated) return unclear(raw.values.map(jsonText).join(" / "), raw.values.map(jsonText));
  const whole = jsonText(raw);
  if (field.type === "number" && (typeof raw === "number" || raw instanceof WrittenNumber))
    return inJson(field, raw, unit);
  const { value, reason } = holdsReason ? splitReason(whole, false) : { value: whole, reason: undefined };
  if (field.choices) {
    const choice = choiceIn(value, field.choices, holdsReason);
    const other = choice && secondChoice(whole, choice, field.choices);
    if (choice && other) return unclear(whole, [choice, other]);
    const isAlone = choice && isSameWording(choice, value);
    if (choice) return { cell: { value: choice, text: isAlone ? value : choice, reason: isAlone ? reason : whole } };
  }
  if (isNotStated(value)) return { cell: { value: null, reason } };
  if (saysWhyNotStated(value)) return { cell: { value: null, reason: whole } };
  if (field.type !== "number") return { cell: { value, text: value, reason } };
  const written = /^[\d\s.,-]+$/.test(whole) && !losesDigits(whole) ? withUnit(whole, unit) : whole;
  const { cell, readings } = readNumber(written, field, hasDecimalComma);
  if (!cell) return unclear(whole, readings);
  return { cell: { ...cell, unit: cell.unit ?? unit } };
}

/** JSON has one decimal sign. Still, `15.000` beside a currency may be a sum as the source wrote it. */
function inJson(field: PlanField, raw: number | WrittenNumber, unit: string): CellReading {
  const digits = String(raw);
  const isFraction = digits.includes(".") && !/^\d{16}/.test(digits);
  if (!isFraction && losesDigits(digits)) return { cell: { value: digits, text: digits, unit } };
  const [value, text] = [Number(digits), withUnit(digits, unit)];
  const asText = raw instanceof WrittenNumber && /^\d+\.\d{3}$/.test(digits) && readNumber(text, field, false).cell;
  if (asText && asText.value !== value) return unclear(text, [String(value), String(asText.value)]);
  return Number.isFinite(value) ? { cell: { value, text, unit } } : unclear(text);
}

function unclear(text: string, readings?: string[]): CellReading {
  return { cell: { value: text, text }, readings };
}

function isSameReading(a: HandoffCell, b: HandoffCell): boolean {
  return a.value === b.value && (a.unit || "") === (b.unit || "");
}

/** A chat may inflect the choice, and go on after it: `High, since the box was crushed`. */
function choiceIn(text: string, choices: string[], mayGoOn: boolean): string | undefined {
  const exact = choices.find((choice) => nameKey(choice) === nameKey(text));
  const said = mayGoOn ? [text, text.split(/[,.;:]/, 1)[0] ?? ""] : [text];
  return exact ?? said.map((words) => choices.find((choice) => isSameWording(choice, words))).find(Boolean);
}

/** `High, or low if the box was insured`. */
function secondChoice(whole: string, chosen: string, choices: string[]): string | undefined {
  const rest = whole.slice(0, 200).replace(/^.*?(?:[,.;:(]| [—–-] |$)/s, "");
  if (!opensWith(rest, REPLY_WORDS.secondThoughts)) return undefined;
  const near = ` ${nameKey(rest).split(" ").slice(0, 5).join(" ")} `;
  return choices.find((choice) => choice !== chosen && near.includes(` ${nameKey(choice)} `));
}

function isSameWording(a: string, b: string): boolean {
  const stems = (text: string): string => nameKey(text).split(" ").map(stemOf).join(" ");
  return stems(a) === stems(b);
}

function isNotStated(text: string): boolean {
  return /^[\s—–-]*$/.test(text) || (text.length < 60 && isPhrase(unbracketed(text), REPLY_WORDS.notStated));
}

function unbracketed(text: string): string {
  return text.replace(/^[([<](.*)[)\]>]$/, "$1");
}

/** `Not specified in the request`, or `not stated (no receipt)`. */
function saysWhyNotStated(text: string): boolean {
  if (text.length > LONGEST_EXCUSE || /[\d\n]/.test(text)) return false;
  const tokens = tokensOf(text);
  const { from = -1, to = 0 } = findPhrases(tokens, REPLY_WORDS.notStated)[0] ?? {};
  const next = tokens[to]?.key ?? ".";
  if (from === 0)
    return (
      (/^[(—–-]$/.test(next) && /\s/.test(text.charAt(tokens[to - 1]?.end ?? 0))) || REPLY_WORDS.sourceLeads.has(next)
    );
  return from > 0 && from <= 3 && next === "." && REPLY_WORDS.sourceLeads.has(tokens[0]?.key);
}
