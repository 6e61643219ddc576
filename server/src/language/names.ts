import { distance } from "fastest-levenshtein";

/** The form in which words are compared: no case, no ё, composed letters, one apostrophe, one hyphen. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (!/[^\n -~а-я]/.test(lower)) return lower;
  return lower
    .normalize("NFC")
    .replace(/\u00ad|\u0301/g, "")
    .replaceAll("ё", "е")
    .replace(/[’ʼ‘`]/g, "'")
    .replace(/[‐‑]/g, "-");
}

/** Two spellings of a role, field or input name are the same name when their keys are equal. */
export function nameKey(name: string): string {
  const folded = fold(name);
  // A class of all letters is slow to test, and slower to compile.
  return folded.replace(/[^ -~а-я]/.test(folded) ? /[^\p{L}\p{N}]+/gu : /[^a-z\dа-я]+/g, " ").trim();
}

const LONGEST_NAME = 120;

/** The candidate that `name` is most likely a slip for. Names that differ in a digit are different on purpose. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(name);
  if (key.length > LONGEST_NAME) return undefined;
  let nearest: string | undefined;
  let least = key.length < 4 ? 1 : key.length < 9 ? 2 : 3;
  for (const candidate of candidates) {
    const other = nameKey(candidate);
    if (Math.abs(other.length - key.length) >= least || digitsOf(other) !== digitsOf(key)) continue;
    const slips = isTransposition(key, other) ? 1 : distance(key, other);
    if (slips < least) [nearest, least] = [candidate, slips];
  }
  return nearest;
}

function digitsOf(key: string): string {
  return key.replace(/\D/g, "");
}

function isTransposition(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return at >= 0 && a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b;
}
