// Finds the orders in an agent's text that take a tool to carry out.

import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { anyOf, findPhrases, firstPhrase, hasPhrase, skipPhrases } from "../../language/phrases.ts";
import type { Range, Span } from "../../language/span.ts";
import { rangeOf, type Token } from "../../language/tokens.ts";
import type { Ability } from "../../model/joints.ts";
import { type Line, linesMatching, textOf, tokensOf, wordsOfLine } from "../../prose/lines.ts";
import { ordersIn } from "../../prose/orders.ts";
import { filled, scalarsOf, valueAt } from "../data/tree.ts";
import { stemOf } from "../paths.ts";
import { keyOf, lastPartOf } from "../project/catalogue.ts";
import { CLAUDE_TOOLS } from "../project/tools.ts";
import type { AgentMention } from "../prompt/agent-mentions.ts";
import { isHedgedAt, isNegatedAt, sentenceEnd, sentenceStart, tokenIndexAt } from "../prompt/identifiers.ts";
import { outwardFrom, SHELL } from "../prompt/outline.ts";
import { isCallMade } from "./agents.ts";
import { isShown, type Scene } from "./scene.ts";

export interface Need {
  /** One of the two is set. */
  ability?: Ability;
  tool?: string;
  /** A range of the body, or a span of the front matter. */
  place: Range | Span;
}

const savingVerbs = inAnyLanguage(({ delegation }) => delegation.savingVerbs);
const runningVerbs = inAnyLanguage(({ delegation }) => delegation.runningVerbs);
const readingVerbs = inAnyLanguage(({ delegation }) => delegation.readingVerbs);
const toolVerbs = inAnyLanguage(({ delegation }) => delegation.toolVerbs);
const toolNouns = inAnyLanguage(({ delegation }) => delegation.toolNouns);
const toolLeads = inAnyLanguage(({ grammar, delegation }) => anyOf(grammar.articles, delegation.toolNouns));
const delegating = inAnyLanguage(({ delegation }) => anyOf(delegation.agentNouns, delegation.launchVerbs));
const toFile = inAnyLanguage(({ delegation }) => delegation.toFile);
const others = inAnyLanguage(({ delegation }) => delegation.otherDoers);
const beingStarted = inAnyLanguage(({ delegation }) => delegation.beingStarted);
const bans = inAnyLanguage(({ grammar, delegation }) =>
  anyOf(grammar.negations, delegation.bans, delegation.banTitles),
);

/** A subagent is never given these, whatever its `tools` say, and it does as well without the to-do list. */
const NOT_NEEDED = [
  "AskUserQuestion",
  "EnterPlanMode",
  "ExitPlanMode",
  "TaskOutput",
  "Workflow",
  "Monitor",
  "Artifact",
  "Skill",
  "LSP",
  "PowerShell",
  "TodoWrite",
];
const ABILITY_OF: Record<string, Ability> = { Agent: "delegate", Task: "delegate", Bash: "run" };
const TOOL = new RegExp(
  `(?<![\\w./-])(?:${CLAUDE_TOOLS.filter((tool) => !NOT_NEEDED.includes(tool)).join("|")}|mcp__[\\w-]+__[\\w-]*\\w)(?![\\w*{<-])`,
  "g",
);
const PATH = /^[`"'*]*[\w.$~{<[][^\s`"']*(?:\.(?:md|jsonl?|ya?ml|txt|csv|html|log|toml|xml|sql)|\/)[`"'*]*[.,:;)]?$/;
const COMMAND =
  /^`(?:npm|npx|pnpm|yarn|bun|git|gh|python3?|pytest|uv|pip|cargo|go|make|mvn|gradle|dotnet|docker|kubectl|bash|sh|node|ruff|mypy|eslint|tsc|terraform|bundle|rails|composer|php|curl|\.\/\S+)[ `]/;

/** Only the abilities that the agent `lacks` are looked for. */
export function findNeeds(scene: Scene, mentions: AgentMention[], lacks: Ability[]): Need[] {
  const { lines, text } = scene.outline;
  const [callee] = scene.host === "vscode" ? scalarsOf(valueAt(scene.settings, "agents")) : [];
  const needs: Need[] = callee ? [{ ability: "delegate", place: callee.span }] : [];
  const seek = (sign: RegExp, find: (line: Line, index: number) => Need[]): void => {
    for (const index of linesMatching(text, lines, sign)) {
      const line = lines[index] as Line;
      const found = line.kind === "text" || line.kind === "item" ? find(line, index) : [];
      if (found.length > 0 && isOwnOrder(scene, index)) needs.push(...found);
    }
  };
  const needOf = (ability: Ability, place: Range | undefined): Need[] => (place ? [{ ability, place }] : []);
  if (scene.host === "claude") seek(TOOL, (line) => namedTools(text, line));
  if (lacks.includes("write")) seek(/./g, (line) => needOf("write", orderToWrite(text, line)));
  if (lacks.includes("run")) {
    seek(/`|:\s*$/gm, (line, index) => needOf("run", orderToRun(scene, index) ?? orderToReadHistory(text, line)));
    needs.push(...shellSteps(scene).slice(0, 1));
  }
  const call = mentions.find((mention) => startsAnother(scene, mention));
  return call ? [...needs, { ability: "delegate", place: call }] : needs;
}

/** A call with the agent's own name shows how others start it. */
function startsAnother(scene: Scene, mention: AgentMention): boolean {
  const { form, name, isHedged, lineIndex } = mention;
  if (form !== "call" || isHedged || !isCallMade(scene, mention) || !isOwnOrder(scene, lineIndex)) return false;
  const own = filled(valueAt(scene.settings, "name"))?.text ?? stemOf(scene.file.path);
  return keyOf(lastPartOf(name)) !== keyOf(own);
}

/** Blocks of shell that make up the numbered steps of the agent's own work. One alone may be a sample to pass on. */
function shellSteps(scene: Scene): Need[] {
  const { lines, languageAt, sectionAt } = scene.outline;
  const blocks = lines.filter(({ kind }, index) => {
    if (kind !== "fence" || !SHELL.test(languageAt[index + 1] ?? "")) return false;
    return [...outwardFrom(sectionAt[index])].some(({ number }) => number !== undefined) && isOwnOrder(scene, index);
  });
  return blocks.length > 1 ? blocks.map((place) => ({ ability: "run", place })) : [];
}

/** Not a line of an example, or of a list of what the agent must not do. */
function isOwnOrder(scene: Scene, lineIndex: number): boolean {
  const { text, lines, sectionAt } = scene.outline;
  if (isShown(scene, lineIndex) || /[❌✗🚫]/u.test(textOf(text, lines[lineIndex] as Line))) return false;
  for (const { words, kind } of outwardFrom(sectionAt[lineIndex]))
    if (kind !== "item" && hasPhrase(words, bans)) return false;
  const leadIn = lines
    .slice(Math.max(0, lineIndex - 20), lineIndex + 1)
    .findLast(({ kind }) => kind !== "item" && kind !== "blank");
  return leadIn === lines[lineIndex] || !leadIn || !hasPhrase(wordsOfLine(text, leadIn), bans);
}

function namedTools(text: string, line: Line): Need[] {
  const tokens = wordsOfLine(text, line);
  TOOL.lastIndex = 0;
  return Array.from(textOf(text, line).matchAll(TOOL)).flatMap(({ 0: tool, index }): Need[] => {
    const place = { start: line.start + index, end: line.start + index + tool.length };
    const at = tokenIndexAt(tokens, place.start);
    const start = sentenceStart(tokens, at);
    // "Read" and "Task" are plain words too.
    // `Task` is also a type of C# and Swift, so it takes an agent in its sentence.
    const isQuoted =
      text[place.start - 1] === "`" &&
      (tool !== "Task" || hasPhrase(tokens, delegating, start, sentenceEnd(tokens, at)));
    const isName = /.[A-Z_]/.test(tool) || isQuoted || toolNouns.hasAt(tokens, at + 1);
    const isUsed = tokens
      .slice(start, at)
      .some(
        (_, verb) => toolVerbs.hasAt(tokens, start + verb) && skipPhrases(tokens, toolLeads, start + verb + 1) === at,
      );
    if (
      !isName ||
      !isUsed ||
      isHedgedAt(tokens, at) ||
      hasPhrase(tokens, bans.or(others), start, sentenceEnd(tokens, at))
    )
      return [];
    // In "it dispatches you via the Agent tool", the tool is the caller's.
    if (ABILITY_OF[tool] === "delegate" && hasPhrase(tokens, beingStarted, start, sentenceEnd(tokens, at))) return [];
    return [ABILITY_OF[tool] ? { ability: ABILITY_OF[tool], place } : { tool, place }];
  });
}

/** The verb and what follows it, up to the end of its sentence, for each order of the line with one of the verbs. */
function ordersWithVerb(text: string, line: Line, verbs: typeof savingVerbs): Token[][] {
  const tokens = tokensOf(text, line);
  const found: Token[][] = [];
  for (
    let start = 0;
    start < tokens.length && hasPhrase(tokens, verbs, start);
    start = sentenceEnd(tokens, start) + 1
  ) {
    const sentence = tokens.slice(start, sentenceEnd(tokens, start));
    const lexicon = lexiconOfWord(textOf(text, rangeOf(sentence)));
    for (const { at, form } of ordersIn({ tokens: sentence, lexicon })) {
      const isOwn = form !== "present" && !hasPhrase(sentence, others, 0, at) && !isNegatedAt(sentence, at);
      if (isOwn && verbs.hasAt(sentence, at) && !hasPhrase(sentence, bans, 0, at) && !isHedgedAt(sentence, at))
        found.push(sentence.slice(at));
    }
  }
  return found;
}

/** "Save the report to `out/report.md`", "Write your findings to a file". */
export function orderToWrite(text: string, line: Line): Range | undefined {
  const tokens = tokensOf(text, line);
  // An order is slower to tell than a file, and few verbs have a file after them.
  if (!findPhrases(tokens, savingVerbs).some(({ from }) => fileOf(text, tokens.slice(from)))) return undefined;
  for (const order of ordersWithVerb(text, line, savingVerbs)) {
    const file = fileOf(text, order);
    if (file) return { start: (order[0] as Token).start, end: file.end };
  }
  return undefined;
}

/** The file that follows a verb of writing: as its object, or after "to". */
export function fileOf(text: string, order: readonly Token[]): Range | undefined {
  const { grammar, delegation } = lexiconOfWord(order[0]?.key ?? "");
  for (let at = 1; at < Math.min(order.length, 12); at++) {
    const { start, key } = order[at] as Token;
    if (delegation.sourceLinks.has(key) || grammar.subordinators.has(key)) break;
    const before = order[at - 1] as Token;
    const isPlaced = at === 1 || delegation.targetLinks.has(before.key) || (before.key === ":" && at <= 5);
    const word = (isPlaced && /^\S+/.exec(text.slice(start, start + 200))?.[0]) || "";
    if (PATH.test(word)) return { start, end: start + word.replace(/[.,:;)]$/, "").length };
    const named = firstPhrase(order, toFile, at, at + 1);
    if (named) return rangeOf(order, named);
  }
  return undefined;
}

/** "Review the changes from `git diff`": only a shell can show them. */
function orderToReadHistory(text: string, line: Line): Range | undefined {
  if (!/`(?:git|gh) /.test(textOf(text, line))) return undefined;
  const commands = ordersWithVerb(text, line, readingVerbs).flatMap((order) => order.slice(1, 8));
  return commands.find(
    (token) =>
      token.kind === "code" && /^`(?:git (?:diff|log|show|status|blame)|gh (?:pr|issue) )/.test(textOf(text, token)),
  );
}

/** "Run `npm test`", or "Run:" above a block of shell. */
function orderToRun({ outline: { text, lines, languageAt } }: Scene, lineIndex: number): Range | undefined {
  for (const order of ordersWithVerb(text, lines[lineIndex] as Line, runningVerbs)) {
    const command = order.slice(1, 6).find((token) => token.kind === "code" && COMMAND.test(textOf(text, token)));
    const isAboveShell =
      order.at(-1)?.key === ":" &&
      languageAt.slice(lineIndex + 2, lineIndex + 4).some((each) => SHELL.test(each ?? ""));
    if (command || isAboveShell)
      return { start: (order[0] as Token).start, end: (command ?? (order.at(-1) as Token)).end };
  }
  return undefined;
}
