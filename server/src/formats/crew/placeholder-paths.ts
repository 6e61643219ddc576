import type { Range, SourceFile } from "../../language/span.ts";

export interface PlaceholderPath {
  range: Range;
  /** The input's name, then each key or index. */
  steps: string[];
}

interface PathCandidate extends PlaceholderPath {
  isDoubtful: boolean;
}

const NAME = String.raw`[\p{L}_][\p{L}\d_]{0,60}`;
const STEP = String.raw`\.(?:${NAME}|\d{1,4})|\[(?:-?\d{1,4}|${NAME}|'${NAME}'|"${NAME}")\]`;
const PATH = new RegExp(String.raw`\{ ?(${NAME}(?:${STEP}){1,8}) ?\}`, "gu");

/** A fenced block, or code in backticks that is more than one placeholder. */
const CODE = /```[\s\S]*?(?:```|$)|~~~[\s\S]*?(?:~~~|$)|`[^`\n]*`/g;
const LONE_PLACEHOLDER = /^`\{[^{}]*\}`$/;
const REACH = 160;
/** What stands before braces that belong to another language. */
const FOREIGN_LEADS = [
  // A template.
  /[{%@]$/,
  // A command of LaTeX.
  /\\[A-Za-z]+\*?(?:\[[^\]]*\]|\{[^{}]*\})*$/,
  // An f-string.
  /\b(?:f|rf|fr)(?:"{1,3}[^"]*|'{1,3}[^']*)$/,
  // A value in an example of JSON.
  /["'][\w -]+["'] ?: ?\[? ?(?:"[^"]*|'[^']*)?$/,
  // The content of an element, or the body of a function.
  /(?:<[A-Za-z][^<>]*>|=> ?|\w\([^()]*\) ?)$/,
];
/** A price, a number or a part of an address, but as often a template string or an attribute in JSX. */
const DOUBTFUL_LEAD = /(?:[$#]|[\w-]=)$/;
/** A type, a file's name or an abbreviation. */
const NO_PATH =
  /^(?:list|dict|set|tuple|optional|array)\[(?!\d)|^[^.[]+\.(?:md|txt|pdf|csv|png|jpe?g|py|js|ts|html|com|tex)$|^(?:e\.g|i\.e)$/i;

/** `inputs` are the names that the crew is known to take. `code` is its Python, which can fill what CrewAI does not. */
export function pathsIn(text: string, inputs: Set<string | undefined>, code: SourceFile[]): PlaceholderPath[] {
  const matches = [...text.matchAll(PATH)];
  if (matches.length === 0) return [];
  const prose = text.replace(CODE, (span) => (LONE_PLACEHOLDER.test(span) ? span : " ".repeat(span.length)));
  const found = matches.flatMap(({ 0: whole, 1: path = "", index: start }): PathCandidate[] => {
    const lead =
      text
        .slice(Math.max(0, start - REACH), start)
        .split("\n")
        .at(-1) ?? "";
    if (prose[start] !== "{" || NO_PATH.test(path) || FOREIGN_LEADS.some((each) => each.test(lead))) return [];
    return [
      {
        range: { start, end: start + whole.length },
        steps: path.split(/[.[\]'"-]+/).filter(Boolean),
        isDoubtful: DOUBTFUL_LEAD.test(lead),
      },
    ];
  });
  const sure = new Set(found.filter(({ isDoubtful }) => !isDoubtful).map(({ steps }) => steps[0]));
  const paths = found.filter(({ steps: [name] }) => sure.has(name) || inputs.has(name));
  if (paths.length === 0 || code.some((file) => formatsConfig(file))) return [];
  return paths.filter(({ range }) => !code.some((file) => isReplacedIn(file, text.slice(range.start, range.end))));
}

/** Python's own `format` does follow dots and indexes. */
function formatsConfig({ text }: SourceFile): boolean {
  return /["'](?:role|goal|backstory|description|expected_output)["']/.test(text) && /\.format(?:_map)?\(/.test(text);
}

function isReplacedIn({ text }: SourceFile, placeholder: string): boolean {
  return text.includes(".replace(") && [`"${placeholder}"`, `'${placeholder}'`].some((quoted) => text.includes(quoted));
}
