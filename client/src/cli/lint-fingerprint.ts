// How a baseline knows a finding again. Messages are translated and lines move, so only the prompt's own words count.
import { createHash } from "node:crypto";
import type { Range } from "#language";

/** Digests of the marked text, of the words before it in its line, and of those after it. */
export const FINGERPRINT = /^[\da-f]{12}-[\da-f]{6}-[\da-f]{6}$/;

const NO_WORDS = "000000";
const WORDS_AROUND = 4;
const REACH = 200;
const WORD = /[\p{L}\p{N}]+/gu;
/** The number of a list item, a step or a role, which changes when another is put above it. */
const ORDINAL = /^([ \t#*>_-]*(?:\p{L}+ )?)\d{1,3}(?=[.:)][\s*]| [-–—] )/u;

/** Only digests are kept, because any line of a prompt may hold a secret. */
export function fingerprintOf(text: string, { start, end }: Range): string {
  // An empty mark at the very start stands for the whole file, whatever comes first in it.
  if (end === 0) return [digest("", 12), NO_WORDS, NO_WORDS].join("-");
  const lead = lineParts(text.slice(Math.max(0, start - REACH), start)).at(-1) ?? "";
  const tail = lineParts(text.slice(end, end + REACH))[0] ?? "";
  const line = (lead + text.slice(start, end) + tail).replace(
    ORDINAL,
    (whole, label: string) => label + " ".repeat(whole.length - label.length),
  );
  const markEnd = line.length - tail.length;
  // A fix of the word before it may give the marked text a capital.
  const marked = line.slice(lead.length, markEnd).trim().replace(/\s+/g, " ").normalize().toLowerCase();
  const before = wordsOf(line.slice(0, lead.length)).slice(-WORDS_AROUND);
  const after = wordsOf(line.slice(markEnd)).slice(0, WORDS_AROUND);
  const sides = [before, after].map((words) => (words.length > 0 ? digest(words.join(" "), 6) : NO_WORDS));
  return [digest(marked, 12), ...sides].join("-");
}

/** The parts of a fingerprint that survive an edit to its line on one side of the marked text. */
export function halvesOf(fingerprint: string): string[] {
  const [marked, before, after] = fingerprint.split("-");
  return [before !== NO_WORDS && `${before}<${marked}`, after !== NO_WORDS && `${marked}>${after}`].filter(
    (half) => half !== false,
  );
}

function lineParts(text: string): string[] {
  return text.split(/[\r\n]/);
}

function wordsOf(text: string): string[] {
  return text.normalize().toLowerCase().match(WORD) ?? [];
}

function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}
