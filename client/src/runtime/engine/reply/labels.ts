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

export type RawRecord = Map<PlanField, RawCell>;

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

/** Emphasis, bullets, numbering, heading marks and emoji, which a chat adds as it likes. */
export function withoutMarkup(line: string): string {
  return withoutEmphasis(line)
    .replace(/^[^\p{L}\p{N}«"“[(]+/u, "")
    .replace(/^\d{1,2}(?:[.)]|\ufe0f?\u20e3)[^\p{L}\p{N}«"“[(]+/u, "")
    .trim();
}

export function withoutEmphasis(text: string): string {
  return text.replace(/\*\*|__|`/g, "").replace(/(?<![\p{L}\p{N}*])\*([^\s*][^*\n]{0,200})\*/gu, "$1");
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
