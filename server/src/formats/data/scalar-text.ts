// The parsers give a scalar's value, but not where each of its characters stands in the file.
import type { Range } from "../../language/span.ts";
import type { Scalar } from "./tree.ts";

/** A stretch of the file, and the text from `at` on that it stands for. */
export interface ScalarPiece extends Range {
  at: number;
  length: number;
  isVerbatim: boolean;
}

export interface ScalarText {
  text: string;
  pieces: ScalarPiece[];
  /** Where the text begins in the file, past any quote or block header. */
  start: number;
  /** The indentation of its lines after the first. */
  indent: number;
}

// White space is matched only from the start of its run, or past an escaped space, which keeps the search linear.
const BREAKS = String.raw`(?:(?:(?<![ \t])|(?<=\\[ \t]))[ \t]+)?(?:(?:\r\n?|\n)[ \t]*)+`;
const ESCAPE = String.raw`\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|(?:(?:\r\n?|\n)[ \t]*)+|.)`;
const SPECIAL = {
  plain: new RegExp(BREAKS, "g"),
  single: new RegExp(`''|${BREAKS}`, "g"),
  double: new RegExp(`${ESCAPE}|${BREAKS}`, "g"),
  json: new RegExp(ESCAPE, "g"),
  bare: /\\n/g,
};
const ESCAPED: Record<string, string> = {
  "0": "\0",
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  N: "\u0085",
  _: "\u00a0",
  L: "\u2028",
  P: "\u2029",
};
const LINE_END = /\r\n?|\n/g;
const LIST_ITEM = /(?:[-*•]|\d{1,2}[.)]) +\S/y;

type Add = (start: number, end: number, text?: string) => void;

/** Decodes a scalar of `source`. It differs from the parser's value only as `foldedBreak` says. */
export function scalarText(source: string, scalar: Scalar): ScalarText {
  const pieces: ScalarPiece[] = [];
  let text = "";
  const add: Add = (start, end, decoded) => {
    const part = decoded ?? source.slice(start, end);
    if (part !== "")
      pieces.push({ start, end, at: text.length, length: part.length, isVerbatim: decoded === undefined });
    text += part;
  };
  const { style } = scalar;
  const layout =
    style === "literal" || style === "folded" ? addBlock(source, scalar, add) : addInline(source, scalar, style, add);
  return { text, pieces, ...layout };
}

type ScalarLayout = Pick<ScalarText, "start" | "indent">;

function addInline(source: string, scalar: Scalar, style: keyof typeof SPECIAL, add: Add): ScalarLayout {
  const { span } = scalar;
  const isQuoted = style !== "plain" && style !== "bare";
  const start = isQuoted ? span.start + 1 : span.start;
  const end = isQuoted && !scalar.isUnclosed ? span.end - 1 : Math.max(start, span.end);
  const inner = source.slice(start, end);
  const special = SPECIAL[style === "double" && !/[\r\n]/.test(inner) ? "json" : style];
  let indent = scalar.indent + 2;
  let done = start;
  for (const { 0: written, index } of /[\\'\r\n]/.test(inner) ? inner.matchAll(special) : []) {
    add(done, start + index);
    done = start + index + written.length;
    const breaks = written[0] === "\\" ? 0 : (written.match(LINE_END)?.length ?? 0);
    if (breaks > 0) indent = Math.max(scalar.indent + 1, written.length - written.lastIndexOf("\n") - 1);
    const fold = breaks === 1 ? foldedBreak(source, done) : "\n".repeat(Math.max(0, breaks - 1));
    add(start + index, done, breaks > 0 ? fold : unescaped(written));
  }
  add(done, end);
  return { start, indent };
}

function unescaped(written: string): string {
  const letter = written.charAt(1);
  if (letter === "\r" || letter === "\n") return "\n".repeat((written.match(LINE_END)?.length ?? 1) - 1);
  if (written.length === 2) return ESCAPED[letter] ?? letter;
  return String.fromCodePoint(Math.min(Number.parseInt(written.slice(2), 16), 0x10ffff));
}

/** YAML folds a line break into a space. Before a list item it is kept, so that the rules see the author's list. */
function foldedBreak(source: string, next: number): string {
  LIST_ITEM.lastIndex = next;
  return LIST_ITEM.test(source) ? "\n" : " ";
}

function addBlock(source: string, scalar: Scalar, add: Add): ScalarLayout {
  const { span } = scalar;
  const written = source.slice(span.start, span.end);
  const [header = "", indicators = ""] = /^.([-+\d]*)[^\r\n]*(?:\r\n?|\n)?/.exec(written) ?? [];
  const body = written.slice(header.length);
  const base = span.start + header.length;
  const stated = /\d/.exec(indicators)?.[0];
  const found = /^ *(?=[^ \r\n])/m.exec(body)?.[0].length;
  const indent = stated ? scalar.indent + Number(stated) : (found ?? scalar.indent + 2);

  // The line breaks since the last line of text, each with the indentation after it.
  let breaks: Range[] = [];
  let previous: "none" | "flush" | "indented" = "none";
  let start = base;
  for (const { 0: whole, 1: line = "", index } of body.matchAll(/([^\r\n]*)(?:\r\n?|\n)?/g)) {
    if (whole === "") break;
    const end = base + index + line.length;
    const from = Math.min(base + index + indent, end);
    const last = breaks.at(-1);
    if (from < end) {
      const kind = source[from] === " " || source[from] === "\t" ? "indented" : "flush";
      if (last) last.end = from;
      else if (previous === "none") start = from;
      const [first, second] = breaks;
      if (scalar.style === "folded" && previous === "flush" && kind === "flush" && first) {
        if (second) second.start = first.start;
        else add(first.start, first.end, foldedBreak(source, from));
        breaks.shift();
      }
      for (const lineBreak of breaks) add(lineBreak.start, lineBreak.end, "\n");
      add(from, end);
      [breaks, previous] = [[], kind];
    }
    const breakStart = previous === "none" ? base + index : end;
    if (whole.length > line.length) breaks.push({ start: breakStart, end: base + index + whole.length });
  }
  const kept = indicators.includes("+") ? breaks.length : indicators.includes("-") || previous === "none" ? 0 : 1;
  for (const lineBreak of breaks.slice(0, kept)) add(lineBreak.start, lineBreak.end, "\n");
  return { start, indent };
}
