// Most tokens are plain letters, plain digits or one sign. Every character of every file passes through here, so these
// are read with no regular expression and, on the usual path, with no call.
import { fold } from "./names.ts";
import type { Token } from "./tokens.ts";
import { type Word, wordOf } from "./words.ts";

/** A code of seven bits for each plain letter and digit, whatever its case. Those below `JOINERS` class the rest. */
const CODES = new Uint8Array(0x10000);
const GAP = 1;
const CLOSER = 2;
const SIGN = 3;
const STOP = 4;
/** A hyphen and an apostrophe may stand inside a word. */
const JOINERS = 5;
const DIGITS = JOINERS + 2;
const LETTERS = DIGITS + 10;
for (const [at, char] of [..."'-0123456789abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюя"].entries())
  CODES[char.charCodeAt(0)] = CODES[char.toUpperCase().charCodeAt(0)] = JOINERS + at;
for (const char of "ёЁ") CODES[char.charCodeAt(0)] = CODES["е".charCodeAt(0)] as number;
for (const [chars, kind] of Object.entries({ " *\n\r\t": GAP, "]}": CLOSER, ";!?()/|+&%$": SIGN, ".,:": STOP }))
  for (const char of chars) CODES[char.charCodeAt(0)] = kind;
const SIGNS = Array.from({ length: 128 }, (_, code) => wordOf(String.fromCharCode(code)));
const LONGEST_WORD = 40;

const SLOT_BITS = 14;
const LONGEST_PACKED = 13;
/** The codes of recent words, packed into three numbers, so that a word seen before need not be cut out and folded. */
const recentCodes = new Int32Array(3 << SLOT_BITS);
const recentWords = new Array<Word>(1 << SLOT_BITS).fill(wordOf(""));

/** Adds the plain tokens from `from` on, and gives the offset of the first that is not plain. */
export function readPlainTokens(text: string, from: number, limit: number, tokens: Token[]): number {
  // Once V8 has seen five of its kinds of string here, `text.charCodeAt` is looked up anew for each character.
  const { charCodeAt } = String.prototype;
  const codes = CODES;
  for (let start = from; start < limit; ) {
    const written = charCodeAt.call(text, start);
    const first = codes[written] as number;
    let end = start + 1;
    if (first >= DIGITS) {
      let high = 0;
      let middle = 0;
      let low = first;
      let next = GAP;
      for (; end < limit; end++) {
        next = codes[charCodeAt.call(text, end)] as number;
        if (next < JOINERS) break;
        if (next < DIGITS && !(end + 1 < limit && (codes[charCodeAt.call(text, end + 1)] as number) >= DIGITS))
          return start;
        high = (high << 7) | (middle >>> 25);
        middle = (middle << 7) | (low >>> 25);
        low = (low << 7) | next;
      }
      // "e.g", "1,200" and "https://…" go on past a stop.
      if (next === 0 || end - start > LONGEST_WORD) return start;
      if (next === STOP && end + 1 < limit && codes[charCodeAt.call(text, end + 1)] !== GAP) return start;

      const slot = Math.imul(low ^ Math.imul(middle, 31), 0x9e3779b1) >>> (32 - SLOT_BITS);
      const at = slot * 3;
      const isPacked = end - start <= LONGEST_PACKED;
      if (!isPacked || recentCodes[at] !== low || recentCodes[at + 1] !== middle || recentCodes[at + 2] !== high) {
        recentCodes[at] = isPacked ? low : 0;
        recentCodes[at + 1] = middle;
        recentCodes[at + 2] = high;
        recentWords[slot] = wordOf(fold(text.slice(start, end)));
      }
      const word = recentWords[slot] as Word;
      tokens.push({ kind: first >= LETTERS ? "word" : "number", key: word.key, word, start, end });
    } else if (first === SIGN || first === STOP) {
      if (first === STOP && end < limit && charCodeAt.call(text, end) === written) return start;
      const word = SIGNS[written] as Word;
      tokens.push({ kind: "mark", key: word.key, word, start, end });
    } else if (first !== GAP && first !== CLOSER) return start;
    start = end;
  }
  return limit;
}
