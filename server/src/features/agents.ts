// Hover, references and rename on the names of agents and skills, across the files of a project.
import { t } from "@vscode/l10n";
import { isVscodePath } from "../formats/agents/places.ts";
import { spellScalar } from "../formats/data/scalar-passage.ts";
import { BUILT_IN_AGENTS } from "../formats/joints/agents.ts";
import { spellAgentRename, usesOfAgent } from "../formats/joints/uses.ts";
import { pathFrom } from "../formats/paths.ts";
import { agentEntry, catalogueOf, keyOf, lastPartOf } from "../formats/project/catalogue.ts";
import { projectOf } from "../formats/project/project.ts";
import type { Edit, Span } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import type { Definition } from "../model/joints.ts";
import { builtInAgents } from "./agent-settings/vscode.ts";
import { isAt } from "./symbols.ts";

export interface DefinitionAt {
  definition: Definition;
  /** The name under the cursor, without its plugin's prefix. */
  span: Span;
}

const AGENT_FORMATS = ["claude-subagent", "vscode-agent"];
const LONGEST_DESCRIPTION = 400;

/** What a name under the cursor stands for, at a use or at an agent's own `name`. */
export function definedAt({ file, format, reading, neighbours }: Analysis, offset: number): DefinitionAt | undefined {
  const call = reading.calls?.find(({ name }) => isAt(name.span, file.path, offset));
  if (call?.definition) {
    const { text, span } = call.name;
    return { definition: call.definition, span: { ...span, start: span.end - lastPartOf(text).length } };
  }
  const own = AGENT_FORMATS.includes(format.id) ? agentEntry(file, neighbours) : undefined;
  const isOnName = own && own.name.span.end > 0 && isAt(own.name.span, file.path, offset);
  return isOnName ? { definition: own, span: own.name.span } : undefined;
}

export function agentAt(analysis: Analysis, offset: number): DefinitionAt | undefined {
  const found = definedAt(analysis, offset);
  return found?.definition.kind === "agent" ? found : undefined;
}

export function factsOfDefinition({ file, neighbours }: Analysis, definition: Definition): string[] {
  const { description, tools, result } = definition.details();
  const path = pathFrom(projectOf(file.path, neighbours).root, definition.file.path);
  const summary = description
    ?.split(/<example>|\n\s*\n/, 1)[0]
    ?.replace(/\s+/g, " ")
    .trim();
  const facts = [
    summary && summary.length > LONGEST_DESCRIPTION ? `${summary.slice(0, LONGEST_DESCRIPTION)}…` : summary,
    t("Defined in {0}", path),
    definition.kind === "agent" && (tools ? t("Tools: {0}", tools.join(", ")) : t("It has every tool.")),
    definition.kind === "agent" && result?.parts.length ? t("Returns: {0}", result.parts.join(", ")) : undefined,
  ];
  return facts.filter((fact): fact is string => Boolean(fact));
}

export function placesOfAgent({ neighbours }: Analysis, agent: Definition): Span[] {
  return usesOfAgent(agent, neighbours).map(({ name }) => name.span);
}

export function renameAgent(
  { neighbours }: Analysis,
  agent: Definition,
  written: string,
): Edit[] | { refusal: string } {
  const name = written.trim();
  const { path } = agent.file;
  // Only VS Code's settings can hold a name with spaces: in a call or in running text it would end at the first.
  const shape = isVscodePath(path) ? /^\p{L}[\p{L}\p{N} _-]*$/u : /^[A-Za-z\d][\w-]*$/;
  if (!shape.test(name) || spellScalar(name) !== name)
    return {
      refusal: t('"{0}" would not be read as the name of an agent. Use Latin letters, digits and hyphens.', name),
    };
  const rivals = catalogueOf("agent", path, neighbours).called(name);
  // Under a built-in name it would take over the steps that are given to the host's own agent.
  const builtIn = isVscodePath(path) ? Object.keys(builtInAgents()) : BUILT_IN_AGENTS;
  const taken = [...rivals.filter((rival) => rival.file.path !== path).map((rival) => rival.name.text), ...builtIn];
  if (keyOf(name) !== keyOf(agent.name.text) && taken.some((each) => keyOf(each) === keyOf(name)))
    return { refusal: t('The name "{0}" is taken. Choose another.', name) };
  return spellAgentRename(agent, name, neighbours);
}
