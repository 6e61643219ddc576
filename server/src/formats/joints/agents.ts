// Ties each agent that a prompt names to its file, and reports the names that will not resolve.

import { t } from "@vscode/l10n";
import { nearestName } from "../../language/names.ts";
import type { Problem } from "../../model/chain.ts";
import type { Named } from "../../model/settings.ts";
import { type Line, textOf, wordsOfLine } from "../../prose/lines.ts";
import { filled, nameOf, valueAt } from "../data/tree.ts";
import { fileNameOf } from "../paths.ts";
import { catalogueOf, type Entry, keyOf, lastPartOf, nearestTo, strayAgent } from "../project/catalogue.ts";
import { projectOf } from "../project/project.ts";
import type { AgentMention } from "../prompt/agent-mentions.ts";
import { hasBan, hasTrade } from "../prompt/identifiers.ts";
import type { Section } from "../prompt/outline.ts";
import { strangersAmong } from "./lists.ts";
import {
  asNote,
  type Findings,
  isCounterExample,
  isOptional,
  isShown,
  linesOver,
  namedAt,
  replacement,
  type Scene,
} from "./scene.ts";

const RULE = "unknown-agent";
export const BUILT_IN_AGENTS = ["general-purpose", "Explore", "Plan"];
/** With those of Claude Code's earlier versions, and of VS Code. */
const PROVIDED = new Set(
  [...BUILT_IN_AGENTS, "statusline-setup", "claude", "claude-code-guide", "fork", "bash", "output-style-setup"]
    .concat("general", "agent", "ask", "edit", "task", "default")
    .map(keyOf),
);
/** What a manual writes in place of a name. */
const STAND_IN =
  /^(?:(?:my|your|some|example|custom|other|foo|the)[-_:]|(?:sub)?agents?[-_]?(?:name|type|id|\w)?$|name$|type$|x+$|\w$)|[-_:]name$/i;
/** Programs that have agents of their own, which a prompt may drive from a shell. */
const OTHER_HOST = /\b(?:opencode|codex|gemini|cursor|windsurf|kiro)\b/i;
/** `Task(reviewer)` in a list of tools or of permissions, where it allows a call and makes none. */
const PERMISSION = /^\s*(?:- *["']?(?:Task|Agent)\([\w:-]+\)["']?\s*$|["']?(?:[\w-]*tools|allow|deny)["']?:)/i;
const SHORT_CALL = /\b(?:Task|Agent)(?:\( ?["'`@]?| )$/;

export function isKnownAgent({ file, neighbours }: Pick<Scene, "file" | "neighbours">, name: string): boolean {
  return catalogueOf("agent", file.path, neighbours).called(name).length > 0;
}

export function agentJoints(scene: Scene, mentions: AgentMention[]): Findings {
  const findings: Findings = { calls: [], problems: [] };
  const add = (name: Named, use: Use, mention?: AgentMention): void => {
    const { definition, problem } = resolve(scene, name, use);
    findings.calls.push({ kind: "agent", name, definition });
    if (!problem || (mention && isCounterExample(scene, mention.lineIndex))) return;
    const isDoubtful = mention && isArguable(scene, mention, definition, problem);
    findings.problems.push(isDoubtful ? asNote(problem) : problem);
  };
  const forked = scene.host === "claude" ? filled(valueAt(scene.settings, "agent")) : undefined;
  if (typeof forked?.value === "string" && filled(valueAt(scene.settings, "context"))?.text === "fork")
    add(nameOf(forked), "setting");
  for (const mention of mentions) add(namedAt(scene, mention), useOf(scene, mention), mention);
  for (const { range, lineIndex } of strangersAmong(scene, mentions, (name) => isKnownAgent(scene, name)))
    add(namedAt(scene, range), isShown(scene, lineIndex) || scene.isManual ? "loose" : "prose");
  return findings;
}

/** What is wrong with a name that a list gives as an agent's. */
export function listedAgentProblem(scene: Scene, name: Named): Problem | undefined {
  return resolve(scene, name, "prose").problem;
}

/**
 * `call` and `setting` go to the host as they are written, where a model reads `prose`. `vague` may as well describe an
 * agent, and is reported only as a slip for a name that exists. `loose` need name nothing.
 */
type Use = "call" | "setting" | "prose" | "vague" | "loose";

function useOf(scene: Scene, mention: AgentMention): Use {
  const { name, form, isExact, isMarked, isHedged, lineIndex } = mention;
  const { text, lines } = scene.outline;
  const line = lines[lineIndex] as Line;
  const isRemark = line.kind === "code" && /^\s*(?:\/\/|#)/.test(textOf(text, line));
  if (!isExact || isHedged || isRemark || isShown(scene, lineIndex)) return "loose";
  if (form === "call") return isCallMade(scene, mention) ? "call" : "loose";
  // In a block, "Assignee: @maria" is a sample of a ticket.
  if (scene.isManual || (line.kind === "code" && form === "label" && !/[-:]/.test(name) && !hasTrade(name)))
    return "loose";
  if (form === "passing") return hasTrade(name) && !hasBan(wordsOfLine(text, line)) ? "prose" : "vague";
  return isMarked || (form === "label" && line.kind !== "code") ? "prose" : "vague";
}

/** Whether what is spelled like a call would reach this host's tool. `agentName` is a field of many SDKs. */
export function isCallMade({ host, outline: { text, lines } }: Scene, { lineIndex }: AgentMention): boolean {
  const line = lines[lineIndex] as Line;
  const written = textOf(text, line);
  return line.kind !== "code" || !(PERMISSION.test(written) || (host === "claude" && written.includes("agentName")));
}

/** Whether the prompt may work as its author wants, although the name does not resolve. */
function isArguable(scene: Scene, mention: AgentMention, definition: Entry | undefined, { fixes }: Problem): boolean {
  const { form, name, isConditional, lineIndex } = mention;
  // An agent's own file shows how it is called, and its caller never reads that.
  if (definition) return definition.file.path === scene.file.path || isShorthand(scene, mention, definition);
  if (name.includes(":")) return false;
  if (form === "passing") return true;
  if (fixes) return false;
  if (isOptional(scene, lineIndex)) return true;
  if (form === "call") return false;
  const { text, lines } = scene.outline;
  const around = [lines[lineIndex] as Line, ...linesOver(scene, lineIndex)].map((line) => textOf(text, line));
  // Among agents whose names have hyphens, `by_rank` is a setting or a function.
  const { entries } = catalogueOf("agent", scene.file.path, scene.neighbours);
  if (name.includes("_") && !entries.some(({ address }) => address.includes("_"))) return true;
  return isConditional || [fileNameOf(scene.file.path), ...around].some((each) => OTHER_HOST.test(each));
}

/** From `Task(mixer, …)` a model writes the real call, and it sees the prefix in its list of agents. */
function isShorthand({ file, outline }: Scene, { name, start }: AgentMention, { address, plugins }: Entry): boolean {
  return (
    SHORT_CALL.test(outline.text.slice(Math.max(0, start - 10), start)) &&
    keyOf(lastPartOf(address)) === keyOf(name) &&
    plugins.some(({ root }) => file.path.startsWith(`${root}/`))
  );
}

/** The prompt may carry the agent's instructions itself, under a title or in a file of that name. */
function isDescribedHere({ file, neighbours, outline }: Scene, name: string): boolean {
  const key = keyOf(name).replace(/(?:sub)?agent$/, "");
  const isTitle = ({ kind, line }: Section): boolean =>
    kind === "heading" && keyOf(textOf(outline.text, line.content).replaceAll(":", " ")).includes(key);
  const { hasStem } = projectOf(file.path, neighbours);
  return outline.sections.some(isTitle) || hasStem(name) || hasStem(`${name}-prompt`);
}

function isGiven(use: Use): boolean {
  return use === "call" || use === "setting";
}

function resolve(scene: Scene, name: Named, use: Use): { definition?: Entry; problem?: Problem } {
  const { file, neighbours } = scene;
  if (PROVIDED.has(keyOf(name.text))) return {};
  const namesakes = catalogueOf("agent", file.path, neighbours).called(name.text);
  const exact = namesakes.filter(({ addresses }) => addresses.some((each) => keyOf(each) === keyOf(name.text)));
  if (exact.length > 0) return { definition: nearestTo(file.path, exact) };
  const definition = nearestTo(file.path, namesakes) ?? strayAgent(name.text, file.path, neighbours);
  if (use === "loose") return { definition };
  return { definition, problem: definition ? misaddressed(scene, name, use, definition) : unknown(scene, name, use) };
}

/** The agent is there, under another address. A model that reads prose finds it, and the host's tool does not. */
function misaddressed(scene: Scene, name: Named, use: Use, { address, plugins, file }: Entry): Problem | undefined {
  const isQualified = name.text.includes(":");
  if (scene.host !== "claude" || keyOf(address) === keyOf(name.text) || (!isGiven(use) && !isQualified))
    return undefined;
  const isOwn = plugins.some(({ root }) => scene.file.path.startsWith(`${root}/`));
  // Another plugin, installed from elsewhere, may well have an agent of the same name.
  if (isQualified && !isOwn && !hasLocalPrefix(scene, name)) return undefined;
  const isFileName = keyOf(lastPartOf(address)) !== keyOf(lastPartOf(name.text));
  const message = isFileName
    ? t('Claude Code knows the agent in {0} only as "{1}". Write that name.', fileNameOf(file.path), address)
    : t('"{0}" will not resolve: Claude Code knows this agent as "{1}". Write that name.', name.text, address);
  const fix = replacement(t('Change to "{0}"', address), isOwn || isFileName ? "safe" : "rewords", name, address);
  return { rule: RULE, span: name.span, message, fixes: [fix], atMost: "warning" };
}

function hasLocalPrefix({ file, neighbours }: Scene, { text }: Named): boolean {
  const { prefixes } = catalogueOf("agent", file.path, neighbours);
  return text.includes(":") && prefixes.has(keyOf(text).split(":")[0] ?? "");
}

/** `@agent-memory` may be the agent "memory", or a skill that is named "agent-memory". */
function isOtherHalfOfMention(scene: Scene, { text, span }: Named): boolean {
  const { file, neighbours } = scene;
  if (file.text.startsWith("@agent-", span.start - 1)) return isKnownAgent(scene, text.slice("agent-".length));
  const skills = catalogueOf("skill", file.path, neighbours);
  return file.text.endsWith("@agent-", span.start) && skills.called(`agent-${text}`).length > 0;
}

function unknown(scene: Scene, name: Named, use: Use): Problem | undefined {
  const { file, neighbours } = scene;
  const { entries } = catalogueOf("agent", file.path, neighbours);
  const isOfThisProject = hasLocalPrefix(scene, name);
  if (STAND_IN.test(name.text) || (name.text.includes(":") && !isOfThisProject)) return undefined;
  if (isOtherHalfOfMention(scene, name)) return undefined;
  const isSkill = catalogueOf("skill", file.path, neighbours).called(name.text).length > 0;
  // Authors call a skill an agent, and a project with no agents at all relies on those that its users have installed.
  if (entries.length === 0 && !isOfThisProject && !(isSkill && isGiven(use))) return undefined;
  if (!isGiven(use) && (isSkill || isDescribedHere(scene, name.text))) return undefined;

  const problem = {
    rule: RULE,
    span: name.span,
    atMost: isOfThisProject && isGiven(use) ? undefined : ("warning" as const),
  };
  if (isSkill)
    return { ...problem, message: t('"{0}" is a skill, and no agent has that name. Name an agent here.', name.text) };
  const nearest = nearestName(
    lastPartOf(name.text),
    entries.map(({ address }) => lastPartOf(address)),
  );
  const meant = nearest && nearestTo(file.path, catalogueOf("agent", file.path, neighbours).called(nearest));
  if (!meant) {
    if (use === "vague") return undefined;
    const message = isOfThisProject
      ? t('That plugin has no agent named "{0}". Add it, or name another.', lastPartOf(name.text))
      : t('No agent of this project is named "{0}". Add it, unless it is installed elsewhere.', name.text);
    return { ...problem, message };
  }
  const text = !isGiven(use) && !isOfThisProject ? nearest : meant.address;
  const message = t('No agent is named "{0}". Did you mean "{1}"?', name.text, text);
  return { ...problem, message, fixes: [replacement(t('Change to "{0}"', text), "rewords", name, text)] };
}
