// A prompt's tokeniser keeps "$6k/mo" whole and hides what is quoted. Here each digit and sign counts, wherever it stands.
import { FORMS, fold, lookalikesOf, type Token, type Word, wordOf } from "#language";

const SMALL_X = lookalikesOf("x");
const ANY_X = SMALL_X + SMALL_X.toUpperCase();

const SHAPES = {
  url: /(?:https?:\/\/|www\.)[^\s<>()[\]"«»|`*]*[^\s<>()[\]"«»|`*.,;:!?']/u,
  email: /[\p{L}\d][\p{L}\d._%+-]{0,63}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,6}|(?<![\p{L}\d])@[a-z]\w{3,31}/u,
  domain: /(?:[a-z\d-]{2,63}\.){1,4}(?:com|org|net|io|ru|dev|gov|edu)(?![\p{L}\d])(?:\/[\w/#?=&%-]*)?/u,
  path: /(?<![\p{L}\d/.])(?:\/[a-z_.][\w.-]{0,63}){1,12}\/[\w.-]{0,63}\w/u,
  date: /(?:\d{4}(?:-\d\d?-|\/\d\d?\/|\.\d\d\.)\d\d?|\d\d?(?:\.\d\d?\.|\/\d\d?\/|-\d\d?-)(?:\d{4}|\d\d))(?!\d|[.-]\d| ?=)/u,
  phone:
    /(?:(?:\+|00(?=[1-9]\d? ))\d(?:[ ()\u00a0‑-]{0,2}\d){9,13}|(?:[178][ -]?)?(?:\(\d{3,5}\) ?|\d{3}[ .-])\d{1,3}(?:[.-]\d{4}|[ -]\d\d[ -]\d\d)|0\d{2,4} \d{3,4} ?\d{3,4})(?!\d)/u,
  time: /(?:[01]?\d|2[0-4])(?::[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?!\d)|h[0-5]\d(?![\dm]))|0\d[0-5]\d(?= ?h)/u,
  id: new RegExp(
    String.raw`\p{L}{1,12}(?:[_‑-]\p{Lu}{1,12}){0,3}[_‑-]?\d[\p{L}\d]{0,64}(?:[_‑/.-](?:\d|\p{Lu}(?!\p{Ll})|[a-f]{1,4}\d)[\p{L}\d]{0,64}){0,8}|\d{1,20}(?!(?:[${ANY_X}×]|${FORMS.hourSign.source})\d)\p{L}{1,6}\d[\p{L}\d]{0,64}(?:-[\p{L}\d]{1,20}){0,6}|\d{1,20}(?:-\d{1,20}){2,8}(?!-?\d| ?[=+*])|\d{4}(?: \d{4}){2,4}(?!\d)`,
    "u",
  ),
  number:
    /[1-9]\d{0,2}(?:(?:,\d\d){0,3}(?:,\d{3})+(?:\.\d+)?|(?:[ \u00a0\u202f\u2009'’]\d{3})+(?:[.,]\d+)?|(?:\.\d{3}){2,}(?:,\d+)?|\.\d{3},\d\d)(?!\d)|\d+(?:\.\d+){2,}|\d+(?:\.\d+|,\d+(?!,?\d))?|(?<![\p{L}\d.])\.\d+/u,
  word: /[\p{L}\p{M}\u00ad]+(?:['’]\p{L}+){0,2}[²³]?/u,
  mark: /\n|[^\s*_`\\]|(?<![*\p{L}])\*(?!\*)(?= ?[\d$€£(.])/u,
};

export type Shape = keyof typeof SHAPES;

export interface FigureToken extends Token {
  shape: Shape;
  text: string;
}

export type Tokens = readonly FigureToken[];

const NAMES = Object.keys(SHAPES) as Shape[];
const ANY_SHAPE = new RegExp(NAMES.map((name) => `(${SHAPES[name].source})`).join("|"), "gu");

/** A part of a word, as a text of its own to look up. */
export function partOf(token: FigureToken, key: string): FigureToken[] {
  return [{ ...token, key, word: wordOf(key) }];
}

export function tokenizeFigures(text: string): FigureToken[] {
  const tokens: FigureToken[] = [];
  ANY_SHAPE.lastIndex = 0;
  for (let match = ANY_SHAPE.exec(text); match; match = ANY_SHAPE.exec(text)) {
    const start = match.index;
    const whole = NAMES[match.indexOf(match[0], 1) - 1] as Shape;
    const piece = whole === "id" ? firstPieceOf(match[0], /\d/.test(text.charAt(start - 1))) : undefined;
    const written = piece ?? match[0];
    const shape = piece ? (/\d/.test(piece) ? "number" : "word") : whole;
    ANY_SHAPE.lastIndex = start + written.length;
    const kind = shape === "word" || shape === "number" || shape === "mark" ? shape : "code";
    const key = shape === "mark" ? markKey(written) : shape === "number" ? written : fold(written);
    tokens.push({ kind, shape, key, word: wordFor(shape, key), text: written, start, end: start + written.length });
  }
  return tokens;
}

/** No list has a long number, so all are one word to it, and a ledger does not fill the vocabulary. */
function wordFor(shape: Shape, key: string): Word {
  return wordOf(shape === "number" && key.length > 4 && key[0] !== "." ? "00000" : key);
}

/** "mid-2026", "Jun-26", "x3", "USD40" and the "T" of a timestamp. */
const WORD_BEFORE_NUMBER = new RegExp(
  String.raw`^(?:\p{L}\p{Ll}{2,}(?=-\d{1,4}(?:\.\d\d?)?$)|[${SMALL_X}](?=[\d.]+(?:[${SMALL_X}]|\p{Ll}*$))|T(?=\d\d$)|(?:USD|EUR|GBP|RUB)(?=\d))`,
  "u",
);
/** The rest of "120X60X75" or «60х90/16», after its first number. */
const TIMES_SIGN = new RegExp(String.raw`^[${ANY_X}](?=[\d./${ANY_X}]+\p{Ll}*$)`, "u");

/** Some things only look like identifiers, and are read piece by piece. */
function firstPieceOf(id: string, followsDigit: boolean): string | undefined {
  return (WORD_BEFORE_NUMBER.exec(id) ??
    FORMS.addressPiece.exec(id) ??
    (followsDigit ? TIMES_SIGN.exec(id) : null))?.[0];
}

function markKey(mark: string): string {
  return /[‐-―−]/.test(mark) ? "-" : mark === "~" ? "≈" : mark;
}

/** No space stands between this token and the one before it. */
export function isJoined(tokens: readonly Token[], index: number): boolean {
  return index > 0 && tokens[index - 1]?.end === tokens[index]?.start;
}

export function precedesDigits(tokens: readonly Token[], index: number): boolean {
  return tokens[index + 1]?.kind === "number" && isJoined(tokens, index + 1);
}

export function isCapitalised(token: FigureToken | undefined): boolean {
  return token !== undefined && /^\p{Lu}/u.test(token.text);
}
