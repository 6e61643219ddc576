import type { Format } from "../formats/format.ts";
import { findFrontMatter } from "../formats/role-file/front-matter.ts";
import type { Range } from "../language/span.ts";

/** A suppression comment. */
export interface Directive extends Range {
  scope: "next-line" | "file";
  style: Format["comments"];
  /** Empty when it names no rule, and so silences them all. */
  rules: (Range & { id: string })[];
  /** Where one more rule would be written. */
  listEnd: number;
}

export const DIRECTIVE_PREFIX = "rolechain-disable-";

const STYLES: Record<string, Format["comments"]> = { "<": "html", "#": "hash", "/": "slash" };

export function findDirectives(text: string, style: Format["comments"]): Directive[] {
  if (!text.includes(DIRECTIVE_PREFIX)) return [];
  const yamlEnd = style === "html" ? (findFrontMatter(text)?.bodyStart ?? 0) : 0;
  const directives: Directive[] = [];
  let readUpTo = 0;
  const openings = /(?:<!--|#|\/\/|\/\*)[ \t]*rolechain-disable-(next-line|file)(?![\p{L}\p{N}]|-[^-])/gu;
  for (const { 0: opening, 1: scope, index: start } of text.matchAll(openings)) {
    const ownStyle = start < yamlEnd ? "hash" : style;
    // After a backtick or a quotation mark it is an example of a comment.
    const isQuoted = /[`"'«“]/.test(text.charAt(start - 1));
    if (start < readUpTo || STYLES[opening.charAt(0)] !== ownStyle || isQuoted) continue;

    const listStart = start + opening.length;
    const ending = opening.startsWith("<") ? /-->|$/gm : opening.startsWith("/*") ? /\*\/|$/gm : /$/gm;
    ending.lastIndex = listStart;
    const closing = ending.exec(text) as RegExpExecArray;
    // The author's reason follows a dash.
    const list = text.slice(listStart, closing.index).split(/\s(?:--?|[—–])(?:\s|$)/, 1)[0] ?? "";
    const rules = [...list.matchAll(/[^\s,:]+/g)].map(({ 0: id, index }) => ({
      id,
      start: listStart + index,
      end: listStart + index + id.length,
    }));
    readUpTo = closing.index + closing[0].length;
    const listEnd = rules.at(-1)?.end ?? listStart;
    directives.push({ start, end: readUpTo, scope: scope as Directive["scope"], style: ownStyle, rules, listEnd });
  }
  return directives;
}
