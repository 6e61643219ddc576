// The front matter of an agent or prompt file, read as forgivingly as its own loader reads it.
import type { Range, SourceFile } from "../../language/span.ts";
import { entriesOf, refusedForLength, type Tree, type Value } from "../data/tree.ts";
import { nextLineAt } from "../data/tree-edits.ts";
import { readYaml } from "../data/yaml.ts";
import type { FrontMatter } from "../role-file/front-matter.ts";
import { headerEnd } from "./header-repair.ts";

/** A loader sees the opening `---` only at the very start of the file. */
export type AgentHeader = Tree & FrontMatter;

/** How one loader differs from another. */
export interface Dialect {
  closing: RegExp;
  /** A `key: value` line whose value the loader takes as text when the YAML is invalid. */
  forgivenLine: RegExp;
}

/** A header may stand below blank lines, or below a title, comment or code fence if it opens with a key of an agent. */
const OPENING = /^(\s*)---[ \t]*(?:\r\n?|\n)/;
const DISPLACED = /^((?:[^\r\n]*(?:\r\n|\r(?!\n)|\n)){1,8}?)---[ \t]*(?:\r\n?|\n)(?=(?:name|description):)/;
/** The commonest fault, which needs no parser to see. */
const UNQUOTED_COLON = /^description: +[A-Za-z][^\r\n#]*: /m;
const SPECIAL = /[{}[\]*&#!|>%@`]|:(?:\s|$)/;

/** Undefined when the file has no front matter. */
export function readHeader(file: SourceFile, dialect: Dialect): AgentHeader | undefined {
  const { text } = file;
  const found = OPENING.exec(text) ?? DISPLACED.exec(text);
  if (!found) return undefined;
  const start = found[0].length;
  const opening = { start: found[1]?.length ?? 0, end: (found[1]?.length ?? 0) + 3 };
  const closing = dialect.closing.exec(text.slice(start));
  const content = { start, end: closing ? start + closing.index : text.length };
  const tree = closing && readForgivingly(file, content, dialect);
  if (tree && !tree.error)
    return { ...tree, opening, content, isClosed: true, bodyStart: nextLineAt(text, content.end) };

  // A `---` that closes a broken header may really be a rule in the prompt.
  const end = headerEnd(text, content, closing !== null);
  if (tree && end === content.end)
    return { ...tree, opening, content, isClosed: true, bodyStart: nextLineAt(text, end) };
  if (end === start) return undefined;
  const settings = { start, end };
  return { ...readForgivingly(file, settings, dialect), opening, content: settings, isClosed: false, bodyStart: end };
}

function readForgivingly(file: SourceFile, content: Range, dialect: Dialect): Tree {
  const refusal = refusedForLength(content.end - content.start, {
    file: file.path,
    start: content.start,
    end: content.start + 1,
  });
  if (refusal) return refusal;
  const written = file.text.slice(content.start, content.end);
  const strict = UNQUOTED_COLON.test(written) ? undefined : readYaml(file, content);
  if (strict && (!strict.error || strict.error.isPastLimit)) return strict;

  // A value is swapped for a stand-in of its own length, so that every offset stays true.
  const bare = new Set<number>();
  const masked = written
    .replace(/^\t+/gm, (tabs) => " ".repeat(tabs.length))
    .replace(dialect.forgivenLine, (line, lead: string, value: string, at: number) => {
      if (!needsQuotes(lead, value)) return line;
      bare.add(content.start + at + lead.length);
      return lead + (value.length > 1 ? `"${"x".repeat(value.length - 2)}"` : "x");
    });
  const second = readYaml({ ...file, text: file.text.slice(0, content.start) + masked }, content);
  if (second.root) unmask(second.root, bare, file.text);
  return second;
}

function needsQuotes(lead: string, value: string): boolean {
  if (/^(?:[|>][-+\d]*(?:\s+#.*)?|".*"|'.*')$/.test(value)) return false;
  const isCollection =
    /^[[{]/.test(value) && /[[\]{},]$/.test(value) && !/^(?:name|description|argument-hint):/.test(lead);
  return !isCollection && SPECIAL.test(value);
}

function unmask(value: Value, bare: Set<number>, source: string): void {
  if (value.kind === "scalar" && bare.has(value.span.start)) {
    const text = source.slice(value.span.start, value.span.end).replaceAll("\\n", "\n");
    Object.assign(value, { style: "bare", value: text, text });
  }
  const inner = value.kind === "list" ? value.items : entriesOf(value).map((entry) => entry.value);
  for (const each of inner) unmask(each, bare, source);
}
