// Most front matter is a few lines of `key: value`, on which the library spends longer than linting the prompt takes.
// This reads such lines, and gives up at anything that takes a knowledge of YAML. A property test holds the two equal.
import type { Range, SourceFile, Span } from "../../language/span.ts";
import type { Dictionary, Entry, List, Scalar } from "./tree.ts";

const LINE = /([A-Za-z][\w-]{0,60})(: +)([^\r\n]{1,20000})(?:\r?\n|$)/y;
/** Anything that YAML may take for a space, a line end or no character at all. */
const ODD_CHARACTER = /[^ -~\u00a1-\u1fff\u2010-\u2027\u2030-\ufefe]/;

const PLAIN = /^(?!(?:true|false|null)$)[a-zа-я](?!.*(?:: |:$| #| $))/i;
const PLAIN_ITEM = /^(?!(?:true|false|null)$)[a-z][\w/.*-]*$/i;
const SINGLE_QUOTED = /^'[^']*(?:''[^']*)*'$/;
const DOUBLE_QUOTED = /^"[^"\\]*(?:\\["\\n][^"\\]*)*"$/;
const ITEM = /("[^"]*"|'[^']*'|[^ ,\]]+)(?:, ?(?!\])|\]$)/y;

/** Undefined when the text is anything else. */
export function readFlatYaml(file: SourceFile, range: Range): Dictionary | undefined {
  const text = file.text.slice(range.start, range.end);
  const entries: Entry[] = [];
  for (LINE.lastIndex = 0; LINE.lastIndex < text.length; ) {
    const line = LINE.exec(text);
    if (!line || ODD_CHARACTER.test(line[3] ?? "")) return undefined;
    const { 1: name = "", 2: colon = "", 3: written = "" } = line;
    const start = range.start + line.index;
    const span = spanAt(file.path, start + name.length + colon.length, written);
    const key = scalarOf(name, spanAt(file.path, start, name), false);
    const value = written[0] === "[" ? listOf(written, span) : scalarOf(written, span, false);
    if (!key || !value) return undefined;
    entries.push({ key, value });
  }
  const span = spanAt(file.path, range.start, text);
  return entries.length > 0 ? { kind: "dictionary", span, isFlow: false, entries } : undefined;
}

function spanAt(file: string, start: number, written: string): Span {
  return { file, start, end: start + written.length };
}

function scalarOf(written: string, span: Span, inFlow: boolean): Scalar | undefined {
  const scalar = (style: Scalar["style"], text: string, value: Scalar["value"] = text): Scalar => ({
    kind: "scalar",
    span,
    value,
    text,
    style,
    indent: 0,
    inFlow,
  });
  if ((inFlow ? PLAIN_ITEM : PLAIN).test(written)) return scalar("plain", written);
  if (written === "true" || written === "false") return scalar("plain", written, written === "true");
  if (SINGLE_QUOTED.test(written)) return scalar("single", written.slice(1, -1).replaceAll("''", "'"));
  return DOUBLE_QUOTED.test(written) ? scalar("double", JSON.parse(written)) : undefined;
}

function listOf(written: string, span: Span): List | undefined {
  const items: Scalar[] = [];
  for (ITEM.lastIndex = written === "[]" ? 2 : 1; ITEM.lastIndex < written.length; ) {
    const start = span.start + ITEM.lastIndex;
    const text = ITEM.exec(written)?.[1];
    const item = text && scalarOf(text, spanAt(span.file, start, text), true);
    if (!item) return undefined;
    items.push(item);
  }
  return written.endsWith("]") ? { kind: "list", span, isFlow: true, items } : undefined;
}
