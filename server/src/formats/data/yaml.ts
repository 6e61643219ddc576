import { t } from "@vscode/l10n";
import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type ParsedNode,
  Parser,
  type YAMLMap,
  YAMLParseError,
} from "yaml";
import { lastAtOrBefore } from "../../language/positions.ts";
import type { Range, SourceFile, Span } from "../../language/span.ts";
import {
  type Entry,
  entriesOf,
  lacksClosingQuote,
  type Scalar,
  type ScalarStyle,
  type Tree,
  type Value,
} from "./tree.ts";

/** The most values that the aliases of one document may stand for. */
const MOST_ALIASED = 20_000;
const DEEPEST = 200;
/** Past this many pieces outside any document, the rest is only more of the same fault. */
const MOST_STRAYS = 2000;

const STYLES: Record<string, ScalarStyle> = {
  QUOTE_SINGLE: "single",
  QUOTE_DOUBLE: "double",
  BLOCK_LITERAL: "literal",
  BLOCK_FOLDED: "folded",
};

type Place = Pick<Scalar, "indent" | "inFlow">;

/** Reads a stretch of a file as YAML. An alias shares the value of its anchor and is never expanded. */
export function readYaml(file: SourceFile, range: Range = { start: 0, end: file.text.length }): Tree {
  const { source, offsetOf } = withLineFeeds(file.text.slice(range.start, range.end));
  const spanOf = (start: number, end: number): Span => ({
    file: file.path,
    start: range.start + offsetOf(start),
    end: range.start + offsetOf(end),
  });
  const anchors = new Map<string, { value: Value; size: number }>();
  let error: Tree["error"];
  let written = 0;
  let aliased = 0;

  function empty(offset: number, place: Place): Scalar {
    return { kind: "scalar", span: spanOf(offset, offset), value: null, text: "", style: "plain", ...place };
  }

  function convert(node: ParsedNode, place: Place): Value {
    const span = spanOf(node.range[0], node.range[1]);
    if (isAlias(node)) return follow(node.source, span) ?? empty(node.range[0], place);
    const before = written++ + aliased;
    const value = build(node, span, place);
    if (node.anchor) {
      value.isShared = true;
      anchors.set(node.anchor, { value, size: written + aliased - before });
    }
    return value;
  }

  function follow(name: string, span: Span): Value | undefined {
    const anchor = anchors.get(name);
    aliased += anchor?.size ?? 0;
    if (anchor && aliased <= MOST_ALIASED) return anchor.value;
    const reason = anchor
      ? t("Its aliases stand for more than {0} values", MOST_ALIASED)
      : t("A value that starts with * must be in quotes, unless it names an anchor");
    error ??= { span, reason, isPastLimit: anchor !== undefined };
    return undefined;
  }

  function build(node: ParsedNode, span: Span, place: Place): Value {
    if (isScalar(node)) {
      const value = isPrimitive(node.value) ? node.value : node.source;
      const text = typeof value === "string" ? value : node.source;
      const style = STYLES[node.type ?? ""] ?? "plain";
      const scalar: Scalar = { kind: "scalar", span, value, text, style, ...place };
      return style === "single" || style === "double" ? withLooseEnd(scalar, file.text) : scalar;
    }
    if (!isMap(node) && !isSeq(node)) return empty(node.range[0], place);
    const isFlow = node.flow === true;
    const column = (): number => node.range[0] - source.lastIndexOf("\n", node.range[0] - 1) - 1;
    const inner = { indent: isFlow ? place.indent : column(), inFlow: isFlow };
    if (isMap(node)) return { kind: "dictionary", span, isFlow, entries: entries(node as YAMLMap.Parsed, inner) };
    const items = (node.items as ParsedNode[]).filter((item) => item.range).map((item) => convert(item, inner));
    return { kind: "list", span, isFlow, items };
  }

  function entries(node: YAMLMap.Parsed, place: Place): Entry[] {
    const own: Entry[] = [];
    const merged: Entry[] = [];
    for (const pair of node.items) {
      const key = pair.key ? convert(pair.key, place) : empty(node.range[0], place);
      const value = pair.value ? convert(pair.value, place) : empty(pair.key?.range[1] ?? node.range[0], place);
      if (key.kind !== "scalar")
        error ??= { span: key.span, reason: t("Text in braces or brackets must be in quotes") };
      else if (key.text !== "<<" || key.style !== "plain") own.push({ key, value });
      else for (const entry of (value.kind === "list" ? value.items : [value]).flatMap(entriesOf)) merged.push(entry);
    }
    if (merged.length === 0) return own;
    const taken = new Set(own.map((entry) => entry.key.text));
    return [...merged.filter(({ key }) => !taken.has(key.text) && taken.add(key.text)), ...own];
  }

  function tooDeep(): Tree {
    return { error: { span: spanOf(0, 1), reason: t("It is nested too deeply"), isPastLimit: true } };
  }

  try {
    const document = parse(source);
    if (!document) return tooDeep();
    // Other parsers take `"text"#remark`, as this one does once it has complained.
    const first = document.errors.find(({ message }) => !message.startsWith("Comments must be separated"));
    if (first) error = { span: spanOf(first.pos[0], first.pos[1]), reason: first.message };
    const root = document.contents ? convert(document.contents, { indent: 0, inFlow: false }) : undefined;
    return { root, error };
  } catch {
    return tooDeep();
  }
}

/** A quote that is never closed takes in the line ends after it. With none, the library drops its last character instead. */
function withLooseEnd(scalar: Scalar, source: string): Scalar {
  const { span } = scalar;
  const written = source.slice(span.start, span.end).trimEnd();
  const end = span.start + written.length;
  const isUnclosed = lacksClosingQuote(written);
  if (!isUnclosed && end === span.end) return scalar;
  const dropped = end === span.end && written.length > 1 ? written.slice(-1) : "";
  const text = scalar.text + dropped;
  return { ...scalar, span: { ...span, end }, value: text, text, isUnclosed };
}

/**
 * Undefined when it is nested too deeply. Waiting for the stack to overflow will not do: V8 aborts if that happens while
 * it compiles a regular expression.
 */
function parse(source: string): Document.Parsed | undefined {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > DEEPEST) return undefined;
    if (tokens.length > MOST_STRAYS && tokens.at(-1)?.type === "error") break;
  }
  tokens.push(...parser.end());

  const { stackTraceLimit } = Error;
  // A broken file can give an error for each character, and most of the time would go on their stack traces.
  Error.stackTraceLimit = 0;
  try {
    // The library's own check for repeated keys is quadratic.
    const [document, second] = new Composer({ uniqueKeys: false, logLevel: "error" }).compose(
      tokens,
      true,
      source.length,
    );
    const reason = t("It holds a second document, which starts with ---");
    if (second) document?.errors.push(new YAMLParseError([second.range[0], second.range[1]], "MULTIPLE_DOCS", reason));
    return document;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The library recovers from an error differently after a CR, so it sees none. `offsetOf` leads back to `text`. */
function withLineFeeds(text: string): { source: string; offsetOf: (offset: number) => number } {
  const source = text.replace(/\r\n?/g, "\n");
  const shortened = Array.from(text.matchAll(/\r\n/g), ({ index }, dropped) => index - dropped);
  const droppedBefore = (offset: number): number => lastAtOrBefore(shortened, offset - 1, (at) => at) + 1;
  return { source, offsetOf: (offset) => Math.min(offset + droppedBefore(offset), text.length) };
}

function isPrimitive(value: unknown): value is Scalar["value"] {
  return value === null || ["string", "number", "boolean"].includes(typeof value);
}
