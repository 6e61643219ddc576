// Finds the paths in a prompt, and what each sentence does with its path.

import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { anyOf, findPhrases, hasPhrase } from "../../language/phrases.ts";
import { withoutOverlaps } from "../../language/span.ts";
import type { Token } from "../../language/tokens.ts";
import { type Line, linesMatching, textOf, tokensOf, wordsOfLine } from "../../prose/lines.ts";
import { isHedgedAt, isNegatedAt, sentenceEnd, sentenceStart, tokenIndexAt } from "../prompt/identifiers.ts";
import type { Place } from "./lists.ts";
import { isShown, type Scene } from "./scene.ts";

export interface PathMention extends Place {
  path: string;
  /** The folder that a variable before it stands for. */
  base?: "skill" | "plugin";
  form: "link" | "attachment" | "code";
  /** `bundled` stands in a list of the files that come with the prompt. `shown` is an instance, or may be absent. */
  use: "read" | "made" | "bundled" | "shown" | "named";
}

const readingVerbs = inAnyLanguage(({ delegation }) => delegation.readingVerbs);
const writingVerbs = inAnyLanguage(({ delegation }) => delegation.writingVerbs);
const bundleTitles = inAnyLanguage(({ delegation }) => delegation.bundleTitles);
const verbs = anyOf(readingVerbs, writingVerbs);

const PATH = String.raw`([\p{L}\p{N}_.][\p{L}\p{N}_./%+-]*\.[A-Za-z][A-Za-z\d]{0,7})`;
const END = String.raw`(?![\p{L}\p{N}_/{<$*[-]|\.\w)`;
const pattern = (source: string): RegExp => new RegExp(source, "dgu");
const FORMS: [RegExp, Pick<PathMention, "form" | "base">][] = [
  [pattern(String.raw`\$\{?CLAUDE_PLUGIN_ROOT\}?"?/${PATH}${END}`), { form: "code", base: "plugin" }],
  [pattern(String.raw`(?:\$\{?CLAUDE_SKILL_DIR\}?"?|\{baseDir\})/${PATH}${END}`), { form: "code", base: "skill" }],
  [pattern(String.raw`(?<!!\[[^\]]{0,200})\]\(<?${PATH}(?:#[^\s()]*)?>?(?: "[^"]*")?\)`), { form: "link" }],
  [pattern(String.raw`(?<=^|\s)(?:@(?=\S*(?:/|\.md\b))|#file:)${PATH}${END}`), { form: "attachment" }],
  [
    pattern(String.raw`(?:\x60(?:(?:python3?|bash|sh|node|uv run) )?@?|\*\*)${PATH}(?=[\x60 #]|\*\*)`),
    { form: "code" },
  ],
  [pattern(String.raw`(?<=^|[\s(])(?=\.claude/|\.github/|(?:\./)?references?/)${PATH}${END}`), { form: "code" }],
];
const MAY_HOLD_PATH = /\w\.[a-z]/g;
const PLACEHOLDER =
  /(?:^|[/_.-])(?:path\/to|foo|bar|your|my|xxx|name|filename|file\d?|example|topic|N+|X+|YYYY)(?=[/_.-])|\.\.\./;

export function findPaths(scene: Scene): PathMention[] {
  const { text, lines, languageAt } = scene.outline;
  return linesMatching(text, lines, MAY_HOLD_PATH).flatMap((lineIndex) => {
    const line = lines[lineIndex] as Line;
    if (line.kind === "comment") return [];
    const written = textOf(text, line);
    const found = FORMS.flatMap(([form, kind]) =>
      line.kind === "code" && (!kind.base || /^json/.test(languageAt[lineIndex] ?? ""))
        ? []
        : Array.from(written.matchAll(form), ({ 1: path = "", indices }) => {
            const [from = 0, to = 0] = indices?.[1] ?? [];
            return {
              ...kind,
              path: path.replaceAll("%20", " "),
              start: line.start + from,
              end: line.start + to,
              lineIndex,
            };
          }),
    );
    if (found.length === 0) return [];
    const tokens = wordsOfLine(text, line);
    const enclosed = tokensOf(text, line);
    const isInCode = (start: number): boolean => text[enclosed[tokenIndexAt(enclosed, start)]?.start ?? -1] === "`";
    return withoutOverlaps(found)
      .filter(({ end }) => !/^[`*]*\]\(/.test(text.slice(end, end + 4)))
      .map((each) => {
        // In backticks, a link is only spoken of.
        const isQuoted = each.form !== "code" && isInCode(each.start);
        return { ...each, use: isQuoted ? "shown" : useOf(scene, tokens, each) };
      });
  });
}

function useOf(
  scene: Scene,
  tokens: Token[],
  { path, start, lineIndex, form }: Omit<PathMention, "use">,
): PathMention["use"] {
  const at = tokenIndexAt(tokens, start);
  const from = sentenceStart(tokens, at);
  const verb = findPhrases(tokens.slice(from, at), verbs).at(-1);
  const isMade = verb
    ? writingVerbs.endAt(tokens, from + verb.from) > 0
    : form === "code" && isUnderOrderToWrite(scene, lineIndex);
  if (isMade && form !== "link") return "made";
  const isSpokenOf =
    verb === undefined &&
    hasPhrase(tokens, writingVerbs, at, Math.min(sentenceEnd(tokens, at), at + 12)) &&
    form === "code";
  if (PLACEHOLDER.test(path) || isHedgedAt(tokens, at) || (verb && isNegatedAt(tokens, from + verb.from)))
    return "shown";
  // "A `scripts/rotate.py` script" is one that might be written.
  if (/\b[Aa]n? `$/.test(scene.outline.text.slice(Math.max(0, start - 5), start))) return "shown";
  const section = scene.outline.sectionAt[lineIndex];
  const isListed = section !== undefined && hasPhrase(section.words, bundleTitles) && at <= 2;
  if (isListed) return "bundled";
  const isQuotedDocument = /^(?:markdown|md)$/.test(scene.outline.languageAt[lineIndex] ?? "");
  if (isQuotedDocument || (isShown(scene, lineIndex) && !(verb || form === "link"))) return "shown";
  return verb ? "read" : isSpokenOf ? "shown" : "named";
}

/** A list under "Create these files:". */
function isUnderOrderToWrite({ outline: { text, lines } }: Scene, lineIndex: number): boolean {
  const own = lines[lineIndex] as Line;
  const isMember = ({ kind, indent }: Line): boolean => kind === "blank" || (kind === "item" && indent >= own.indent);
  const leadIn =
    own.kind === "item"
      ? lines.slice(Math.max(0, lineIndex - 30), lineIndex).findLast((line) => !isMember(line))
      : undefined;
  return leadIn !== undefined && hasPhrase(wordsOfLine(text, leadIn), writingVerbs);
}
