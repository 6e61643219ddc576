// Tells which field a label in a reply stands for, however a chat has formatted or inflected it.

import type { PlanField } from "#compiler";
import { nameKey, nearestName, REPLY_WORDS, remember, stemOf } from "#language";
import { readAmount } from "../../checkpoint/index.ts";

const LONGEST_LABEL = 160;

/** What a reply gives for one field, not yet typed or checked. */
export interface RawCell {
  value: unknown;
  /** The label, when it says more than the field's name: `Profit at 12% off` for `Profit at X% off`. */
  label?: string;
}

export interface RawRecord {
  cells: Map<PlanField, RawCell>;
  /** What the row says beyond its fields, such as a column that nobody asked for. */
  extras: string[];
}

export function fieldFor(label: string, fields: PlanField[]): PlanField | undefined {
  const exact = fields.find((field) => field.name === label);
  if (exact || label.length > LONGEST_LABEL) return exact;
  const key = nameKey(label);
  const same = fields.find((field) => spellingsOf(field).key === key);
  if (same || !key) return same;
  const stems = stemsOf(label);
  const alike = fields.find((field) => spellingsOf(field).stems === stems);
  const names = fields.map((field) => field.name);
  return alike ?? fields[names.indexOf(nearestName(label, names) ?? "")];
}

/** "Terms and bans" and "Price, Where to buy" each name two fields, and a reply may give both under that one label. */
export function jointFieldsFor(label: string, fields: PlanField[]): [PlanField, PlanField] | undefined {
  if (label.length > LONGEST_LABEL) return undefined;
  const stems = wordsOf(label).map(stemOf);
  const at = fields.slice(1).findIndex((second, index) => {
    const { own } = spellingsOf(fields[index] as PlanField);
    const both = [...own, ...spellingsOf(second).own].join(" ");
    return label.includes(",") ? stems.join(" ") === both : stems.toSpliced(own.length, 1).join(" ") === both;
  });
  return at < 0 ? undefined : (fields.slice(at, at + 2) as [PlanField, PlanField]);
}

/** `Total cost` or `Guest 2`. Beside a plain `Cost` it would be something else, so it is tried only for fields that have no label. */
export function qualifiedFieldFor(label: string, fields: PlanField[]): PlanField | undefined {
  if (label.length > LONGEST_LABEL) return undefined;
  const words = wordsOf(label);
  const [field, another] = fields.filter((each) => {
    const { own, hinted } = spellingsOf(each);
    const isKnown = (word: string): boolean =>
      word === "#" || REPLY_WORDS.qualifiers.has(word) || [...own, ...hinted].includes(stemOf(word));
    return own.every((stem) => words.some((word) => stemOf(word) === stem)) && words.every(isKnown);
  });
  return another ? undefined : field;
}

export function rawCell(field: PlanField, label: string, written: unknown): RawCell {
  const value = field.type === "number" ? withLabelsScale(written, label) : written;
  return /\d/.test(label) && nameKey(label) !== nameKey(field.name) ? { value, label } : { value };
}

/** Under `Cost (thousand dollars)`, 12 is not twelve dollars. */
function withLabelsScale(value: unknown, label: string): unknown {
  const gloss = /[(,]\s*([^\d(),]+)\)?$/.exec(label)?.[1];
  const isScale = gloss && (readAmount(`1 ${gloss}`)?.value ?? 1) > 1;
  return isScale && typeof value === "string" && /^[\d\s.,]+$/.test(value) ? `${value} ${gloss}` : value;
}

/** Cached, because every line of a reply is tried against every field. */
const spellingsOf = remember(({ name, hint = "" }: PlanField) => ({
  key: nameKey(name),
  stems: stemsOf(name),
  own: wordsOf(name).map(stemOf),
  hinted: wordsOf(hint.split("]", 1)[0] ?? "").map(stemOf),
}));

function stemsOf(name: string): string {
  return wordsOf(name).map(stemOf).join(" ");
}

/** Without glosses and small words, and with every number or stand-in for one as `#`. */
function wordsOf(name: string): string[] {
  const key = nameKey(name.replace(/\([^()]*\)/g, " ").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
  return key
    .replace(/\d+(?: \d+)*/g, "0")
    .split(" ")
    .map((word) => (word === "0" || REPLY_WORDS.numberStandIns.has(word) ? "#" : word))
    .filter((word) => !REPLY_WORDS.smallWords.has(word));
}
