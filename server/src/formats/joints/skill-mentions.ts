// Finds where a prompt names a skill or a command: `/release`, Skill("release"), "the `release` skill".

import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { anyOf, findPhrases, hasPhrase, skipPhrases } from "../../language/phrases.ts";
import { type Range, withoutOverlaps } from "../../language/span.ts";
import type { Token } from "../../language/tokens.ts";
import { type Line, linesMatching, textOf, wordsOfLine } from "../../prose/lines.ts";
import {
  identifierAt,
  isHedgedAt,
  isNegatedAt,
  sentenceEnd,
  sentenceStart,
  tokenIndexAt,
} from "../prompt/identifiers.ts";
import type { Outline } from "../prompt/outline.ts";
import type { Place } from "./lists.ts";

export interface SkillMention extends Place {
  /** The text plainly means a skill that must exist. `/users` may as well be an address on a site. */
  isMeant: boolean;
  /** The sentence offers something else beside it: "the `search` skill or the web". */
  isChoice: boolean;
}

const skillNouns = inAnyLanguage(({ delegation }) => delegation.skillNouns);
const commandNouns = inAnyLanguage(({ delegation }) => delegation.commandNouns);
const usingVerbs = inAnyLanguage(({ delegation }) => delegation.usingVerbs);
const leads = inAnyLanguage(({ grammar, delegation }) =>
  anyOf(grammar.articles, delegation.skillNouns, delegation.commandNouns),
);
const choices = inAnyLanguage(({ results }) => results.choiceJoiners);
const sitePlaces = inAnyLanguage(({ delegation }) => delegation.sitePlaces);

const NAME = String.raw`([a-z][a-z\d_-]*(?::[a-z\d][a-z\d_-]*)*)`;
const SLASH = new RegExp(String.raw`(?<=^|[\s\x60("*])/${NAME}(?<![-_])(?=$|[\s\x60)",;]|\*\*|[.:](?:\s|$))`, "dg");
const TOOL_CALL = new RegExp(String.raw`\bSkill\( ?(?:(?:skill|name|command) ?[:=] ?)?["']?/?${NAME}["']? ?[,)]`, "dg");
const QUALIFIED = /(?<=[\s`*])([a-z][a-z\d-]*:[a-z\d]+(?:-[a-z\d]+)+)(?![\w:/{<-])/dg;
const FARTHEST_VERB = 8;
const MAY_MENTION = /[a-z]:[a-z]|[\s`("*]\/[a-z]|Skill\(|`[a-z]|\*\*[a-z]|[a-z]-[a-z]+ skill/g;

export function findSkillMentions(outline: Outline, isKnown: (name: string) => boolean): SkillMention[] {
  const { text, lines, languageAt } = outline;
  const slashLines = lines.flatMap(({ content }, index) => (text[content.start] === "/" ? [index] : []));
  const indices = [...new Set([...linesMatching(text, lines, MAY_MENTION), ...slashLines])].sort((a, b) => a - b);
  return indices.flatMap((lineIndex) => {
    const line = lines[lineIndex] as Line;
    const tokens = wordsOfLine(text, line);
    const isProse = (languageAt[lineIndex] ?? "") === "";
    const isOrdered = (range: Range): boolean => isProse && isObject(tokens, tokenIndexAt(tokens, range.start - 1));
    const found = [
      ...matchesIn(text, line, TOOL_CALL).map((range) => ({ ...range, isMeant: true })),
      ...matchesIn(text, line, SLASH).map((range) => {
        const isQualified = textOf(text, range).includes(":");
        const isRoute = sitePlaces.hasAt(tokens, tokenIndexAt(tokens, range.end));
        return { ...range, isMeant: isQualified || (isOrdered(range) && !isRoute) };
      }),
      ...matchesIn(text, line, QUALIFIED).flatMap((range) =>
        isObject(tokens, tokenIndexAt(tokens, range.start)) ? [{ ...range, isMeant: true }] : [],
      ),
      ...(isProse ? byName(text, tokens, isKnown) : []),
    ];
    return withoutOverlaps(found).map((each) => {
      const at = tokenIndexAt(tokens, each.start);
      const isMeant = each.isMeant && !isHedgedAt(tokens, at) && !isNegatedAt(tokens, at);
      const isChoice = isMeant && hasPhrase(tokens, choices, sentenceStart(tokens, at), sentenceEnd(tokens, at));
      return { ...each, lineIndex, isMeant, isChoice };
    });
  });
}

function matchesIn(text: string, line: Line, pattern: RegExp): Range[] {
  return Array.from(textOf(text, line).matchAll(pattern), ({ indices }) => {
    const [from = 0, to = 0] = indices?.[1] ?? [];
    return { start: line.start + from, end: line.start + to };
  });
}

/** Whether a verb such as "run" leads straight to the token. */
function isObject(tokens: readonly Token[], at: number): boolean {
  const before = tokens.slice(Math.max(0, at - FARTHEST_VERB), at);
  return findPhrases(before, usingVerbs).some(({ to }) => {
    const object = skipPhrases(before, leads, to);
    return object === before.length || (object === before.length - 1 && before[object]?.key === ":");
  });
}

function byName(
  text: string,
  tokens: readonly Token[],
  isKnown: (name: string) => boolean,
): Omit<SkillMention, "lineIndex" | "isChoice">[] {
  return tokens.flatMap(({ start }, at) => {
    const isMarked = /[`*]/.test(text.charAt(start - 1));
    const name = isMarked || skillNouns.hasAt(tokens, at + 1) ? identifierAt(text, tokens, at) : undefined;
    if (!name || !/^[a-z\d][a-z\d:-]*$/.test(name.text) || !(name.mark || name.isJoined)) return [];
    const hasNoun = skillNouns.hasAt(tokens, name.next) || skillNouns.hasAt(tokens, at - 1);
    const isMeant =
      hasNoun && !commandNouns.hasAt(tokens, name.next) && name.mark !== undefined && isObject(tokens, at);
    return isMeant || ((hasNoun || name.isJoined) && isKnown(name.text)) ? [{ start, end: name.end, isMeant }] : [];
  });
}
