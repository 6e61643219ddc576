// An agent's `tools` setting: the names that grant nothing, and the orders that it cannot carry out.
import { t } from "@vscode/l10n";
import { nameKey, nearestName } from "../../language/names.ts";
import type { Fix, Problem } from "../../model/chain.ts";
import type { Named } from "../../model/settings.ts";
import { valueAt } from "../data/tree.ts";
import { append } from "../data/tree-edits.ts";
import { editFix } from "../loader-fixes.ts";
import { isInstalledAgent } from "../project/kinds.ts";
import {
  CLAUDE_TOOLS,
  FORMER_CLAUDE_TOOLS,
  type Grant,
  grantOf,
  namesIn,
  TOOL_FOR,
  VSCODE_IDS,
} from "../project/tools.ts";
import type { AgentMention } from "../prompt/agent-mentions.ts";
import { findNeeds, type Need } from "./needs.ts";
import { namedAt, replacement, type Scene } from "./scene.ts";

const UNKNOWN_TOOL = "unknown-tool";

export function toolProblems(scene: Scene, mentions: AgentMention[]): Problem[] {
  const grant = grantOf(scene.file, scene.settings);
  const isClaude = scene.host === "claude";
  const denials = isClaude ? namesIn(scene.file, valueAt(scene.settings, "disallowedTools")).flatMap(misspelt) : [];
  if (!grant) return denials;
  const unknown = isClaude ? unknownToClaude(scene, grant) : grant.names.flatMap(internalId);
  // Until the names are right, there is no telling what the author meant to grant.
  const isClear =
    !scene.isManual && unknown.length === 0 && (!isClaude || grant.names.some(({ text }) => isClaudeTool(text)));
  return [...denials, ...unknown, ...(isClear ? unmetNeeds(scene, grant, mentions) : [])];
}

function isClaudeTool(name: string): boolean {
  return CLAUDE_TOOLS.includes(name) || name.startsWith("mcp__");
}

function unknownToClaude({ file, neighbours }: Scene, { names }: Grant): Problem[] {
  const unknown = names.filter(({ text }) => !isClaudeTool(text) && !FORMER_CLAUDE_TOOLS.has(text));
  const grantsNothing = unknown.length === names.length;
  // A catalogue may hold the agents of another tool, which has other names for the same things.
  const isOfOtherTool =
    unknown.every(({ text }) => /^[a-z_/]+$/.test(text)) && unknown.some(({ text }) => /^read(?:_|\/|$)/.test(text));
  if (
    ((grantsNothing && isOfOtherTool) || unknown.some(({ text }) => /^(?:Shell|MCP|Execute)$/.test(text))) &&
    !isInstalledAgent(file.path, neighbours)
  )
    return [];
  const others = unknown.filter((name) => misspelt(name).length === 0);
  const [first] = others;
  const slips = unknown.flatMap(misspelt);
  if (!first) return slips;
  const list = others.map(({ text }) => text).join(", ");
  const message = grantsNothing
    ? t(
        "Claude Code has none of these tools, so this agent cannot start: {0}. Name its own, such as Read or Bash.",
        list,
      )
    : t(
        "Claude Code has no such tool, so nothing is granted by: {0}. A program runs through Bash, and a server's tool is mcp__server__tool.",
        list,
      );
  const span = { ...first.span, end: (others.at(-1) as Named).span.end };
  return [...slips, { rule: UNKNOWN_TOOL, span, message, atMost: grantsNothing ? undefined : "warning" }];
}

function misspelt(name: Named): Problem[] {
  if (isClaudeTool(name.text) || FORMER_CLAUDE_TOOLS.has(name.text)) return [];
  const flat = (text: string): string => nameKey(text).replaceAll(" ", "");
  const same = CLAUDE_TOOLS.find((tool) => flat(tool) === flat(name.text));
  const meant = same ?? (/^[A-Z]/.test(name.text) ? nearestName(name.text, CLAUDE_TOOLS) : undefined);
  if (!meant) return [];
  const message = t('Claude Code has no tool named "{0}". Did you mean "{1}"?', name.text, meant);
  // It changes what the agent may do, so it is not applied unasked.
  const fixes = [replacement(t('Change to "{0}"', meant), "rewords", name, meant)];
  return [{ rule: UNKNOWN_TOOL, span: name.span, message, fixes, atMost: "warning" }];
}

/** Any other name may be an extension's or a server's. */
function internalId(name: Named): Problem[] {
  const meant = VSCODE_IDS.get(name.text);
  if (!meant) return [];
  const message = t('In "tools", VS Code knows "{0}" only as "{1}". Write that name.', name.text, meant);
  const fixes = [replacement(t('Change to "{0}"', meant), "rewords", name, meant)];
  return [{ rule: UNKNOWN_TOOL, span: name.span, message, fixes, atMost: "warning" }];
}

function unmetNeeds(scene: Scene, grant: Grant, mentions: AgentMention[]): Problem[] {
  const granted = new Set(grant.names.map(({ text }) => text));
  const toolOf = ({ ability, tool }: Need): string => tool ?? TOOL_FOR[scene.host][ability ?? "run"];
  const isMet = ({ ability, tool = "" }: Need): boolean =>
    ability ? !grant.lacks.includes(ability) : granted.has(tool) || [...granted].some((name) => coversTool(name, tool));
  const unmet = findNeeds(scene, mentions, grant.lacks).filter((need) => !isMet(need));
  return unmet
    .filter((need, at) => unmet.findIndex((other) => toolOf(other) === toolOf(need)) === at)
    .map((need) => {
      const tool = toolOf(need);
      const span = "file" in need.place ? need.place : namedAt(scene, need.place).span;
      return { rule: "missing-tool", span, message: messageOf(need, tool), fixes: [grantFix(scene, grant, tool)] };
    });
}

/** `mcp__server` and `mcp__server__*` grant every tool of the server. */
function coversTool(name: string, tool: string): boolean {
  return name.startsWith("mcp__") && tool.startsWith(name.replace(/(?:__)?\*$/, ""));
}

function messageOf({ ability }: Need, tool: string): string {
  if (ability === "write") return t('This agent is told to write a file, and its "tools" cannot. Add {0}.', tool);
  if (ability === "run") return t('This agent is told to run a command, and its "tools" cannot. Add {0}.', tool);
  if (ability === "delegate")
    return t('This agent is told to start other agents, and its "tools" cannot. Add {0}.', tool);
  return t('This agent is told to use {0}, which its "tools" leave out. Add it.', tool);
}

/** It widens what the agent may do, which is for its author to decide. */
function grantFix({ file }: Scene, { value, names }: Grant, tool: string): Fix {
  const last = (names.at(-1) as Named).span;
  const end = last.end + (/^\([^()]*\)/.exec(file.text.slice(last.end))?.[0].length ?? 0);
  const separator = names.length > 1 && !file.text.slice(value.span.start, end).includes(",") ? " " : ", ";
  const edit =
    value.kind === "list" ? append(file, value, tool) : { span: { ...last, start: end, end }, text: separator + tool };
  return editFix(t('Add "{0}"', tool), "manual", [edit]);
}
