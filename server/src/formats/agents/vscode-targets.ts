// How VS Code finds the agent that a handoff, a list of subagents or a prompt file names.
import { t } from "@vscode/l10n";
import { nameKey, nearestName } from "../../language/names.ts";
import type { SourceFile } from "../../language/span.ts";
import type { Problem } from "../../model/chain.ts";
import type { Call } from "../../model/joints.ts";
import { filled, nameOf, type Scalar, scalarsOf, type Value, valueAt } from "../data/tree.ts";
import type { Neighbours, ParsedFile } from "../format.ts";
import { changeFix } from "../loader-fixes.ts";
import { fileNameOf, stemOf } from "../paths.ts";
import { agentEntry } from "../project/catalogue.ts";
import { type AgentIndex, agentsIn } from "./agent-index.ts";
import type { AgentHeader } from "./header.ts";
import { foldersSeenFrom } from "./places.ts";

export interface NamedAgent {
  name: Scalar;
  isHandoff: boolean;
}

const BUILT_IN = /^(?:agent|ask|edit|plan|explore|\*)$/i;
const TEMPLATE_SLOT = /<.+>|\{.+\}/;

export function handoffsOf(root: Value | undefined): Value[] {
  const handoffs = valueAt(root, "handoffs");
  return handoffs?.kind === "list" ? handoffs.items : [];
}

/** The agents that the front matter of an agent or a prompt file names. A broken one names none. */
export function mentionsIn(file: SourceFile, header: AgentHeader | undefined): NamedAgent[] {
  const root = header?.error ? undefined : header?.root;
  if (file.path.endsWith(".prompt.md"))
    return scalarsOf(valueAt(root, "agent")).map((name) => ({ name, isHandoff: false }));
  const targets = handoffsOf(root).flatMap((handoff) => filled(valueAt(handoff, "agent")) ?? []);
  return [
    ...targets.map((name) => ({ name, isHandoff: true })),
    ...scalarsOf(valueAt(root, "agents")).map((name) => ({ name, isHandoff: false })),
  ];
}

export function visibleAgents(file: SourceFile, neighbours: Neighbours): AgentIndex[] {
  return foldersSeenFrom(file.path, neighbours).map((folder) => agentsIn(folder, neighbours));
}

export function resolveMentions(
  file: SourceFile,
  mentions: NamedAgent[],
  neighbours: Neighbours,
): { calls: Call[]; links: NonNullable<ParsedFile["links"]>; problems: Problem[] } {
  const links: ParsedFile["links"] = [];
  const calls: Call[] = [];
  const problems: Problem[] = [];
  const indexes = mentions.length > 0 ? visibleAgents(file, neighbours) : [];
  for (const { name, isHandoff } of mentions) {
    const { text, span } = nameOf(name);
    const named = indexes.map(({ byName }) => byName.get(text)?.[0]).find(Boolean);
    const call: Call = { kind: "agent", name: { text, span } };
    calls.push(call);
    if (!named && (BUILT_IN.test(text) || TEMPLATE_SLOT.test(text))) continue;
    const agent = named ?? indexes.map(({ byStem }) => byStem.get(stemOf(text).toLowerCase())?.[0]).find(Boolean);
    if (!agent) {
      problems.push(unknownAgent(file, name, indexes));
      continue;
    }
    call.definition = agentEntry(agent.file, neighbours);
    links.push({ from: span, to: agent.name?.span ?? { file: agent.file.path, start: 0, end: 0 } });
    if (named) continue;
    const meant = agent.name?.text ?? stemOf(agent.file.path);
    problems.push({
      rule: "handoff-to-file-name",
      span,
      message: t('VS Code knows the agent in {0} only as "{1}". Write that name.', fileNameOf(agent.file.path), meant),
      fixes: [changeFix(file, name, meant, "safe")],
      atMost: isHandoff ? undefined : "warning",
    });
  }
  return { calls, links, problems };
}

function unknownAgent(file: SourceFile, name: Scalar, indexes: AgentIndex[]): Problem {
  const { text, span } = nameOf(name);
  const nearest = nearestName(
    text,
    indexes.flatMap(({ byName }) => [...byName.keys()]),
  );
  const problem = { rule: "unknown-agent", span, atMost: "warning" } as const;
  if (!nearest) {
    return {
      ...problem,
      message: t('No agent of this project is named "{0}". Add it, unless it is installed elsewhere.', text),
    };
  }
  return {
    ...problem,
    message: t('No agent is named "{0}". Did you mean "{1}"?', text, nearest),
    fixes: [changeFix(file, name, nearest, nameKey(nearest) === nameKey(text) ? "safe" : "rewords")],
  };
}
