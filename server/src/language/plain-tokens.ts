// Most tokens are plain letters, plain digits, one sign or a short quotation. Every character of every file passes through here, so these
// are read with no regular expression and, on the usual path, with no call.
import { codeUnitsOf } from "./code-units.ts";
import { fold } from "./names.ts";
import type { Token, TokenKind } from "./tokens.ts";
import { type Word, wordOf } from "./words.ts";

/** A code of seven bits for each plain letter and digit, whatever its case. Those below `JOINERS` class the rest. */
const CODES = new Uint8Array(0x10000);
const GAP = 1;
const SILENT = 2;
const SIGN = 3;
const STOP = 4;
const OPENER = 5;
/** A hyphen and an apostrophe may stand inside a word. */
const JOINERS = 6;
const DIGITS = JOINERS + 2;
const LETTERS = DIGITS + 10;
for (const [at, char] of [..."'-0123456789abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюя"].entries())
  CODES[char.charCodeAt(0)] = CODES[char.toUpperCase().charCodeAt(0)] = JOINERS + at;
for (const char of "ёЁ") CODES[char.charCodeAt(0)] = CODES["е".charCodeAt(0)] as number;
for (const [chars, kind] of Object.entries({
  " *\n\r\t": GAP,
  "]}»#": SILENT,
  ";!?()/|+&%$": SIGN,
  ".,:": STOP,
  '"`«': OPENER,
}))
  for (const char of chars) CODES[char.charCodeAt(0)] = kind;
const SIGNS = Array.from({ length: 128 }, (_, code) => wordOf(String.fromCharCode(code)));
const DASH = wordOf("—");
export const ENCLOSED = wordOf("");
const LONGEST_WORD = 40;
const LONGEST_PAIR = 60;
const SPACE = 0x20;
const QUOTE = 0x22;
const HYPHEN = 0x2d;
const BACKTICK = 0x60;
const GUILLEMET = 0xab;
const CLOSING_GUILLEMET = 0xbb;
const EM_DASH = 0x2014;
/** Curly quotes lie beyond. */
const TYPOGRAPHY = 0x2000;

const SLOT_BITS = 15;
const LONGEST_PACKED = 13;
/** The codes of recent words, packed into three numbers, so that a word seen before need not be cut out and folded. */
const recentCodes = new Int32Array(3 << SLOT_BITS);
const recentWords = new Array<Word>(1 << SLOT_BITS).fill(wordOf(""));

/** Adds the plain tokens from `from` on, and gives the offset of the first that is not plain. */
export function readPlainTokens(text: string, from: number, limit: number, tokens: Token[], enclose: boolean): number {
  const { units, start: base } = codeUnitsOf(text, from, limit);
  const codes = CODES;
  const length = limit - base;
  for (let start = from - base; start < length; ) {
    const written = units[start] as number;
    const first = codes[written] as number;
    let end = start + 1;
    let kind: TokenKind = "mark";
    let word: Word;
    if (first === GAP || first === SILENT) {
      start = end;
      continue;
    }
    if (first >= DIGITS) {
      let high = 0;
      let middle = 0;
      let low = first;
      let next = GAP;
      for (; end < length; end++) {
        next = codes[units[end] as number] as number;
        if (next < JOINERS) break;
        if (next < DIGITS && !(end + 1 < length && (codes[units[end + 1] as number] as number) >= DIGITS))
          return start + base;
        high = (high << 7) | (middle >>> 25);
        middle = (middle << 7) | (low >>> 25);
        low = (low << 7) | next;
      }
      // "e.g", "1,200" and "https://…" go on past a stop.
      if (next === 0 || end - start > LONGEST_WORD) return start + base;
      if (next === STOP && end + 1 < length && codes[units[end + 1] as number] !== GAP) return start + base;

      const slot = Math.imul(low ^ Math.imul(middle, 31), 0x9e3779b1) >>> (32 - SLOT_BITS);
      const at = slot * 3;
      if (
        recentCodes[at] !== low ||
        recentCodes[at + 1] !== middle ||
        recentCodes[at + 2] !== high ||
        (end - start >= LONGEST_PACKED && !startsAlike(recentWords[slot] as Word, units, start, end))
      ) {
        recentCodes[at] = low;
        recentCodes[at + 1] = middle;
        recentCodes[at + 2] = high;
        recentWords[slot] = wordOf(fold(text.slice(start + base, end + base)));
      }
      word = recentWords[slot] as Word;
      kind = first >= LETTERS ? "word" : "number";
    } else if (first === SIGN || first === STOP) {
      if (first === STOP && end < length && units[end] === written) return start + base;
      word = SIGNS[written] as Word;
    } else if (first === OPENER) {
      if (!enclose) {
        start = end;
        continue;
      }
      end = endOfShortPair(units, start, length);
      if (end === 0) return start + base;
      word = ENCLOSED;
      kind = written === BACKTICK ? "code" : "quote";
    } else if ((written === HYPHEN || written === EM_DASH) && end < length && units[end] === SPACE) word = DASH;
    else return start + base;
    tokens.push({ kind, key: word.key, word, start: start + base, end: end + base });
    start = end;
  }
  return limit;
}

/** Only the end of a long word is packed. */
function startsAlike({ key }: Word, units: Uint16Array, start: number, end: number): boolean {
  if (key.length !== end - start) return false;
  for (let at = 0; at < key.length - LONGEST_PACKED; at++)
    if (CODES[key.charCodeAt(at)] !== CODES[units[start + at] as number]) return false;
  return true;
}

/** The end of a short quotation or code span with nothing odd about it, else 0. */
function endOfShortPair(units: Uint16Array, start: number, length: number): number {
  const opener = units[start];
  if (start + 1 >= length) return 0;
  const next = units[start + 1] as number;
  // `27" monitor` opens nothing.
  const isOpening = opener !== QUOTE || (start > 0 && units[start - 1] === SPACE && (CODES[next] as number) >= DIGITS);
  if (!isOpening || next === BACKTICK) return 0;
  const closer = opener === GUILLEMET ? CLOSING_GUILLEMET : opener;
  for (let at = start + 1, last = Math.min(length, start + LONGEST_PAIR); at < last; at++) {
    const unit = units[at] as number;
    if (unit === closer) return at + 1 < length && units[at + 1] === BACKTICK ? 0 : at + 1;
    if (unit >= TYPOGRAPHY) break;
  }
  return 0;
}
