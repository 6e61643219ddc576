// Holds what a step expects of its agent against that agent's own file: a verdict, a field, a file, or a file written.

import { t } from "@vscode/l10n";
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { findPhrases, hasPhrase } from "../../language/phrases.ts";
import { rememberByKey } from "../../language/remember.ts";
import type { Range } from "../../language/span.ts";
import { rangeOf, type Token, tokenize } from "../../language/tokens.ts";
import type { Problem } from "../../model/chain.ts";
import type { Definition } from "../../model/joints.ts";
import { type Line, textOf, wordsOfLine } from "../../prose/lines.ts";
import { fileNameOf } from "../paths.ts";
import {
  isHedgedAt,
  isInstanceAt,
  isNegatedAt,
  sentenceEnd,
  sentenceStart,
  tokenIndexAt,
} from "../prompt/identifiers.ts";
import { type Brief, opensItem } from "./briefs.ts";
import { fileOf } from "./needs.ts";
import { isShown, namedAt, type Scene } from "./scene.ts";
import { wholeTextOf } from "./whole-text.ts";
import { filesWrittenIn, isLikeFile, namesIn } from "./written-files.ts";

export const HANDOFF_MISMATCH = "handoff-mismatch";

const returning = inAnyLanguage(({ delegation }) => delegation.returning);
const verdictNouns = inAnyLanguage(({ delegation }) => delegation.verdictNouns);
const responseNouns = inAnyLanguage(({ delegation }) => delegation.responseNouns);
const savingVerbs = inAnyLanguage(({ delegation }) => delegation.savingVerbs);
const conditionals = inAnyLanguage(({ grammar }) => grammar.conditionals.or(grammar.duties));

const VERDICT = /(?<![\w$./{<-])[A-Z]{2,}(?:[_-][A-Z]{2,})*(?![\w/}>-]|\.\w)/g;
const FIELD = /(?<![\w$./{<-])[a-z]+(?:(?:[A-Z][a-z]+)+|(?:_[a-z]+)+)(?![\w/(}>-]|\.\w)/g;
/** Any agent may fail, without being told how to say so. The rest are capitals that are no verdict. */
const NO_VERDICT =
  /^(?:BLOCKED|ERROR|TIMEOUT|STOP|NOT|ALL|AND|OR|IF|ANY|MUST|ONLY|NEVER|DO|JSON|YAML|XML|HTML|API|URL|ID|PR|CI|UI|UX|QA|MCP|SQL|TODO|NOTE|IMPORTANT|CRITICAL|STATUS|VERDICT|[A-Z]{2,3})$/;

export function expectationProblems(scene: Scene, briefs: Brief[]): Problem[] {
  const texts = new Map<Definition, string | undefined>();
  const problems = briefs.flatMap((brief) => {
    const { mention, agent } = brief;
    if (agent.file.path === scene.file.path || mention.isHedged || isShown(scene, mention.lineIndex)) return [];
    const whole = (): string | undefined => {
      if (!texts.has(agent)) texts.set(agent, wholeTextOf(agent.file, scene.neighbours));
      return texts.get(agent);
    };
    return [
      ...unwritable(scene, brief),
      ...verdicts(scene, brief, briefs, whole),
      ...fields(scene, brief, whole),
      ...files(scene, brief),
    ];
  });
  const seen = new Set<string>();
  return problems.filter(({ message }) => !seen.has(message) && seen.add(message));
}

/** In characters, from an agent's name to the file that it is to write. */
const LONGEST_ORDER = 400;

type WholeText = () => string | undefined;

/** The step tells its agent to write a file, and the agent's tools cannot. */
function unwritable(scene: Scene, { mention, agent, sent }: Brief): Problem[] {
  const { text, lines } = scene.outline;
  for (const index of [mention.lineIndex, ...sent]) {
    const { content } = lines[index] as Line;
    const isOwnLine = index === mention.lineIndex;
    const own = { start: mention.end, end: Math.min(content.end, mention.end + LONGEST_ORDER) };
    const tokens = tokenize(text, isOwnLine ? own : content, false);
    for (const verb of findPhrases(tokens, savingVerbs)) {
      // On the agent's own line, only "X writes" and "ask X to write" give it the order.
      if (
        isNegatedAt(tokens, verb.from) ||
        isHedgedAt(tokens, verb.from) ||
        (isOwnLine && (verb.from > 2 || tokens.slice(0, verb.from).some(({ kind }) => kind === "mark")))
      )
        continue;
      const file = fileOf(text, tokens.slice(verb.from, sentenceEnd(tokens, verb.from)));
      if (!file || !agent.details().lacks.includes("write")) continue;
      const message = t(
        '"{0}" is told to write a file, and its "tools" in {1} cannot. Give it Write, or save its reply yourself.',
        mention.name,
        fileNameOf(agent.file.path),
      );
      return [
        {
          rule: "missing-tool",
          span: namedAt(scene, { start: (tokens[verb.from] as Token).start, end: file.end }).span,
          message,
        },
      ];
    }
  }
  return [];
}

/** The sentences of the step that wait for something from this agent: "If it returns…", "All must return…". */
function* waitingFor({ outline: { text, lines } }: Scene, brief: Brief, briefs: Brief[]): Iterable<Range> {
  const { mention, sent, ownEnd, stepEnd } = brief;
  const isGiven = mention.form !== "passing";
  const others = briefs.filter(
    (other) =>
      other.agent !== brief.agent && other.mention.lineIndex >= mention.lineIndex && other.mention.lineIndex < stepEnd,
  );
  const isSideBySide =
    others.every((other) => other.ownEnd - other.mention.lineIndex <= 1 || other.ownEnd === stepEnd) &&
    ownEnd - mention.lineIndex <= 1;
  const end = !isGiven ? mention.lineIndex + 1 : isSideBySide ? stepEnd : ownEnd;
  for (let index = mention.lineIndex; index < end; index++) {
    const line = lines[index] as Line;
    if (sent.includes(index) || (line.kind !== "text" && line.kind !== "item")) continue;
    const tokens = wordsOfLine(text, line);
    for (const verb of findPhrases(tokens, returning)) {
      const [from, to] = [sentenceStart(tokens, verb.from), sentenceEnd(tokens, verb.from)];
      const before = rangeOf(tokens, { from, to: verb.to });
      const subject = briefs.findLast(
        (other) => other.mention.start >= before.start && other.mention.end <= before.end,
      );
      const isAwaited = subject
        ? subject.agent === brief.agent
        : isGiven && verb.from > from && hasPhrase(tokens, conditionals, from, verb.from);
      if (isAwaited && !isNegatedAt(tokens, verb.from) && !isInstanceAt(tokens, to) && verb.to < to)
        yield rangeOf(tokens, { from: verb.to, to: Math.min(to, verb.to + 7) });
    }
  }
}

function verdicts(scene: Scene, brief: Brief, briefs: Brief[], whole: WholeText): Problem[] {
  const { text } = scene.outline;
  for (const range of waitingFor(scene, brief, briefs)) {
    // What follows a comma or a dash is what to do then.
    const awaited = textOf(text, range).replace(/(?:,\s+[a-zа-я]|\s[—–→]|:\s).*/, "");
    const found = [...awaited.matchAll(VERDICT)].find(
      ([word]) => !NO_VERDICT.test(word) && !gives(whole() ?? word, word) && !isAskedFor(scene, brief, word),
    );
    const own = found ? verdictsOf(brief.agent.file.text) : [];
    if (!found || own.length < 2) continue;
    const name = namedAt(scene, { start: range.start + found.index, end: range.start + found.index + found[0].length });
    const message = t(
      '"{0}" is never told to give {1}. Its file has {2}. Wait for one of those, or ask for this one.',
      brief.mention.name,
      name.text,
      own.slice(0, 4).join(", "),
    );
    return [{ rule: HANDOFF_MISMATCH, span: name.span, message }];
  }
  return [];
}

/** APPROVE and APPROVED are one verdict to a model, and so are NO-GO and NO GO. */
function gives(text: string, verdict: string): boolean {
  const stem = verdict.replace(/(?:E?D|E|S)$/, "").replace(/[_-]/g, "[ _-]");
  return new RegExp(`\\b${stem}`).test(text) || new RegExp(`["'\`|/*] ?${stem}`, "i").test(text);
}

const verdictsOf = rememberByKey((text: string): string[] => {
  const found = text.split("\n").flatMap((line) => {
    const words = Array.from(
      line
        .slice(0, 300)
        .replace(/^.*\]:/, "")
        .matchAll(VERDICT),
      ([word]) => word,
    ).filter((word) => !NO_VERDICT.test(word) && word.length > 3);
    const isChoice = words.length > 1 && /[A-Z][`*"]* ?(?:[|/,]|or) ?[`*"]*[A-Z]/.test(line);
    return words.length > 0 &&
      (isChoice || /^\W*\[[A-Z-]+\]: [A-Z]+/.test(line)) &&
      (hasPhrase(tokenize(line.slice(0, 300), undefined, false), verdictNouns) || line.includes("]:"))
      ? words
      : [];
  });
  return [...new Set(found)];
});

/** The caller's own prompt may ask for it, here or in a template elsewhere in the file. */
function isAskedFor({ outline: { text, lines } }: Scene, { sent }: Brief, word: string): boolean {
  return lines.some(
    (line, index) =>
      (sent.includes(index) || line.kind === "code" || line.marker === ">") && textOf(text, line).includes(word),
  );
}

/** "- **reviewer**: isApproved (true/false)" in a list of what the agents answer, or "reviewer returns `isApproved`". */
function fields(scene: Scene, brief: Brief, whole: WholeText): Problem[] {
  const { outline } = scene;
  const { text, lines, sectionAt } = outline;
  const { mention, agent } = brief;
  const line = lines[mention.lineIndex] as Line;
  const tokens = wordsOfLine(text, line);
  const next = tokenIndexAt(tokens, mention.end);
  const isListed = opensItem(outline, mention) && hasPhrase(sectionAt[mention.lineIndex]?.words ?? [], responseNouns);
  if (!isListed && !hasPhrase(tokens, returning, next, next + 1)) return [];
  if ((agent.file.text.match(/"\w+" ?:/g)?.length ?? 0) < 3) return [];
  const rest = rangeOf(tokens, { from: next, to: Math.max(next + 1, sentenceEnd(tokens, next)) });
  const listed = textOf(text, rest).replace(/\s(?:→|->|—).*|\bInput:.*/, "");
  const known = whole()?.toLowerCase();
  const found = [...listed.matchAll(FIELD)].find(
    ([word]) => known && !known.includes(word.toLowerCase()) && !isAskedFor(scene, brief, word),
  );
  if (!found) return [];
  const name = namedAt(scene, { start: rest.start + found.index, end: rest.start + found.index + found[0].length });
  const message = t(
    '"{0}" is never told to give "{1}": {2} has no such name. Use one that it has, or add this one there.',
    mention.name,
    name.text,
    fileNameOf(agent.file.path),
  );
  return [{ rule: HANDOFF_MISMATCH, span: name.span, message }];
}

/** The step counts on a file from an agent that writes others. The caller may pass the name on, so this is only noted. */
function files(scene: Scene, brief: Brief): Problem[] {
  const { outline } = scene;
  const { mention, agent, sent, ownEnd } = brief;
  if (mention.form === "passing" && !opensItem(outline, mention)) return [];
  const said = outline.lines.slice(mention.lineIndex, Math.min(ownEnd, mention.lineIndex + 3));
  const expected = said.flatMap((line, at) =>
    sent.includes(mention.lineIndex + at) || line.kind === "code" ? [] : filesWrittenIn(outline.text, line),
  );
  const made = expected.length > 0 ? [...namesIn(agent.file).all] : [];
  const absent = expected.filter((range) => !made.some((name) => isLikeFile(name, textOf(outline.text, range))));
  // With none of the expected files in common, the agent's file most likely leaves the name to its caller.
  const [first] = absent.length < expected.length ? absent : [];
  if (!first) return [];
  const name = namedAt(scene, first);
  const message = t(
    '"{0}" is never told to write {1}: {2} names other files. Add it there, or pass the name on.',
    mention.name,
    name.text,
    fileNameOf(agent.file.path),
  );
  return [{ rule: HANDOFF_MISMATCH, span: name.span, message, atMost: "info" }];
}
