// Tells which field a label in a reply stands for, however a chat has formatted or inflected it.

import type { PlanField } from "#compiler";
import { nameKey, nearestName, REPLY_WORDS, remember, stemOf } from "#language";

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

export function rawCell(field: PlanField, label: string, value: unknown): RawCell {
  return /\d/.test(label) && nameKey(label) !== nameKey(field.name) ? { value, label } : { value };
}

/** Cached, because every line of a reply is tried against every field. */
const spellingsOf = remember(({ name }: PlanField) => ({ key: nameKey(name), stems: stemsOf(name) }));

/** Without glosses, small words and endings, and with every number or stand-in for one as `#`. */
function stemsOf(name: string): string {
  const key = nameKey(name.replace(/\([^()]*\)/g, " ").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
  return key
    .replace(/\d+(?: \d+)*/g, "0")
    .split(" ")
    .map((word) => (word === "0" || REPLY_WORDS.numberStandIns.has(word) ? "#" : word))
    .filter((word) => !REPLY_WORDS.smallWords.has(word))
    .map(stemOf)
    .join(" ");
}
