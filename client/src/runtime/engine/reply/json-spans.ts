// Finds the JSON in a reply. Slips of syntax are mended, but nothing that is missing is ever made up.
import { type Node, parseTree } from "jsonc-parser";
import { jsonrepair } from "jsonrepair";
import type { Range } from "#language";
import { isObject, parseJson } from "./json.ts";

const DEEPEST = 64;
/** An object with a key, or a list that begins with one. */
const START =
  /(?:\[\s{0,200})?\{\s{0,200}(?:\/\/[^\n]{0,200}\s{0,200})?(?:["'“][^\n"]{0,200}?["'”]|[\p{L}_][\p{L}\d_ ]{0,60}) {0,8}:/gu;
const PIECE = /[[\]{}"'“]|\/\/.*|\/\*[^*]*\*\/|\.{3}|…|\d,\d|:\s*(?=[,}])|^[ \t]*(?:```|#{1,6} )/gm;
/** A quotation mark ends a string only where JSON can go on, since models leave inner ones unescaped. */
const STRING_END = /\\.|["'”](?=[ \t]*(?:[,:}\]\n]|\/[/*]|$))/gs;

export interface JsonSpan extends Range {
  source: string;
  /** Absent when it has a `flaw`. */
  value?: unknown;
  flaw?: "cut-off" | "broken-json";
  comments: string[];
}

/** A number that JavaScript would not print as it was written: `60.50`, or an id of twenty digits. */
export class WrittenNumber {
  constructor(readonly digits: string) {}

  toString(): string {
    return this.digits;
  }

  toJSON(): string {
    return this.digits;
  }
}

/** The values of a key that one object gives more than once. */
export class Repeated {
  constructor(readonly values: unknown[]) {}

  toJSON(): unknown[] {
    return this.values;
  }
}

export function jsonSpans(text: string): JsonSpan[] {
  const spans: JsonSpan[] = [];
  const starts = new RegExp(START);
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const span = spanAt(text, match.index);
    const value = span.flaw ? undefined : parsed(span.source);
    spans.push(value === undefined ? { flaw: "broken-json", ...span } : { ...span, value });
    starts.lastIndex = Math.max(span.end, starts.lastIndex);
  }
  return spans;
}

/** The objects and lists in a reply, as `JSON.parse` gives them. */
export function jsonIn(text: string): unknown[] {
  return jsonSpans(text).flatMap(({ source, flaw }) => (flaw ? [] : [JSON.parse(mended(source))]));
}

/** A value of any shape as text, with each object of a list on a line of its own. */
export function jsonText(value: unknown): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value))
    return value.map((item) => (Array.isArray(item) ? JSON.stringify(item) : jsonText(item))).join("\n");
  return isObject(value) || value instanceof Repeated ? JSON.stringify(value) : String(value).trim();
}

function spanAt(text: string, start: number): JsonSpan {
  const pieces = new RegExp(PIECE);
  const closers: string[] = [];
  const comments: string[] = [];
  let flaw: JsonSpan["flaw"];
  const upTo = (end: number): JsonSpan => ({
    start,
    end,
    source: text.slice(start, end),
    comments,
    ...(flaw && { flaw }),
  });
  pieces.lastIndex = start;
  for (let match = pieces.exec(text); match; match = pieces.exec(text)) {
    const { 0: piece, index } = match;
    if (piece === "{" || piece === "[") {
      if (closers.push(piece === "{" ? "}" : "]") > DEEPEST) flaw = "broken-json";
    } else if (piece === "}" || piece === "]") {
      if (closers.pop() !== piece) flaw = "broken-json";
      if (closers.length === 0) return upTo(index + 1);
    } else if (/^["'“]$/.test(piece)) {
      if (!/[\p{L}\d]/u.test(text.charAt(index - 1))) pieces.lastIndex = stringEnd(text, index);
    } else if (piece.startsWith("/")) {
      const comment = piece.replace(/^\/[/*]|\*\/$/g, "").trim();
      // `// ... and 40 more` stands for rows that are not there.
      if (/^(?:\.{3}|…)/.test(comment)) flaw ??= "cut-off";
      comments.push(comment);
    } else if (piece === "..." || piece === "…") flaw ??= "cut-off";
    // A mender would make two members of `"Total": 1,250`, and a null of a value that is missing.
    else if (/^[\d:]/.test(piece)) flaw ??= closers.at(-1) === "}" ? "broken-json" : undefined;
    else return { ...upTo(index), flaw: "cut-off" };
  }
  return { ...upTo(text.length), flaw: "cut-off" };
}

function stringEnd(text: string, start: number): number {
  const closer = text[start] === "“" ? "”" : text[start];
  const ends = new RegExp(STRING_END);
  ends.lastIndex = start + 1;
  for (let match = ends.exec(text); match; match = ends.exec(text)) if (match[0] === closer) return ends.lastIndex;
  return text.length;
}

function mended(source: string): string {
  return parseJson(source) === undefined ? jsonrepair(source) : source;
}

function parsed(source: string): unknown {
  try {
    const json = mended(source);
    // The mender may see a string end elsewhere than we did, and close what it then finds open.
    const closers = (text: string): number => text.split(/[\]}]/).length;
    return closers(json) > closers(source) ? undefined : valueOfNode(parseTree(json) as Node, json);
  } catch {
    return undefined;
  }
}

function valueOfNode({ type, value, children = [], offset, length }: Node, json: string): unknown {
  if (type === "array") return children.map((child) => valueOfNode(child, json));
  if (type === "number") {
    const digits = json.slice(offset, offset + length);
    return String(value) === digits ? value : new WrittenNumber(digits);
  }
  if (type !== "object") return value;
  const members = new Map<string, Map<string, unknown>>();
  for (const [key, inner] of children.map((property) => property.children as [Node, Node])) {
    const values = members.get(key.value) ?? new Map();
    members.set(key.value, values.set(json.slice(inner.offset, inner.offset + inner.length), valueOfNode(inner, json)));
  }
  const entries = [...members].map(([key, values]) => {
    const all = [...values.values()];
    return [key, all.length > 1 ? new Repeated(all) : all[0]];
  });
  return Object.fromEntries(entries);
}
