// What one agent file needs to know of the others, found without parsing most of them.

import { remember } from "../../language/remember.ts";
import type { SourceFile } from "../../language/span.ts";
import type { Named } from "../../model/settings.ts";
import { filled, nameOf, scalarsOf, valueAt } from "../data/tree.ts";
import type { Neighbours } from "../format.ts";
import { stemOf } from "../paths.ts";
import { claudeHeader, vscodeHeader } from "./dialects.ts";
import type { AgentHeader } from "./header.ts";
import { isDocument, isVscodePath } from "./places.ts";

export interface KnownAgent {
  file: SourceFile;
  /** Absent when the file has no `name`. */
  name?: Named;
  /** The agents that it may call as subagents. */
  calls: string[];
}

export interface AgentIndex {
  byName: Map<string, KnownAgent[]>;
  /** By the file name without its endings, in lower case. */
  byStem: Map<string, KnownAgent[]>;
  byCallee: Map<string, KnownAgent[]>;
}

const PLAIN_NAME =
  /^(---\r?\n(?:(?!name:|---).*\r?\n){0,20}name: +["']?)(\p{L}[\p{L}\w-]*(?: [\p{L}\w-]+)*)["']? *\r?\n/u;

const knownAgent = remember((file: SourceFile): KnownAgent => {
  const [, lead = "", text] = PLAIN_NAME.exec(file.text) ?? [];
  if (text && !file.text.includes("\nagents:")) {
    const span = { file: file.path, start: lead.length, end: lead.length + text.length };
    return { file, name: { text, span }, calls: [] };
  }
  const root = headerOf(file)?.root;
  const name = filled(valueAt(root, "name"));
  return { file, name: name && nameOf(name), calls: scalarsOf(valueAt(root, "agents")).map((each) => each.text) };
});

/** The `name` setting of an agent, a skill or a command. */
export function writtenName(file: SourceFile): Named | undefined {
  return knownAgent(file).name;
}

export function headerOf(file: SourceFile): AgentHeader | undefined {
  return isVscodePath(file.path) || file.path.endsWith(".prompt.md") ? vscodeHeader(file) : claudeHeader(file);
}

const indexOf = remember((files: SourceFile[]): AgentIndex => {
  const index: AgentIndex = { byName: new Map(), byStem: new Map(), byCallee: new Map() };
  for (const file of files) {
    if (file.path.endsWith(".prompt.md") || isDocument(file.path)) continue;
    const agent = knownAgent(file);
    addTo(index.byName, agent.name?.text ?? stemOf(file.path), agent);
    addTo(index.byStem, stemOf(file.path).toLowerCase(), agent);
    for (const callee of agent.calls) addTo(index.byCallee, callee, agent);
  }
  return index;
});

function addTo(map: Map<string, KnownAgent[]>, key: string, agent: KnownAgent): void {
  const agents = map.get(key);
  if (agents) agents.push(agent);
  else map.set(key, [agent]);
}

export function agentsIn(folder: string, neighbours: Neighbours): AgentIndex {
  return indexOf(neighbours.readAll(folder, ".md"));
}
