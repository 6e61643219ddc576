// The Python class of a classic crew. It is only searched as text, and never run.

import { remember } from "../../language/remember.ts";
import type { SourceFile, Span } from "../../language/span.ts";
import type { Neighbours } from "../format.ts";
import { folderOf } from "../paths.ts";

export interface CrewClass {
  /** Decorated methods by name, in file order. These are what `agent` and `context` resolve to. */
  agents: Map<string, Span>;
  tasks: Map<string, Span>;
  /** The ids of the tasks whose result is given a shape. */
  shaped: Set<string>;
  /** The crew runs its tasks in the order of their methods, and not from a list of its own. */
  keepsOrder: boolean;
  /** `CrewBase`: the decorators are used. `custom`: the code loads the YAML in its own way. */
  loader: "CrewBase" | "custom" | "unknown";
  /** The files that were searched. */
  files: SourceFile[];
}

const METHOD = /^[ \t]*@(agent|task)\b.*\r?\n(?:[ \t]*[@#].*\r?\n){0,5}[ \t]*(?:async )?def (\w+)/gm;
const SHAPE = /^[^#\r\n]*\b(?:output_json|output_pydantic|response_model)\s*=/m;

const classIn = remember((files: SourceFile[]): CrewClass => {
  const found: CrewClass = {
    agents: new Map(),
    tasks: new Map(),
    shaped: new Set(),
    keepsOrder: false,
    loader: "unknown",
    files,
  };
  for (const { path, text } of files) {
    if (found.loader === "unknown" && /(?:agents|tasks)[\w-]{0,40}\.ya?ml\b/.test(text)) found.loader = "custom";
    if (/^@CrewBase\b/m.test(text)) found.loader = "CrewBase";
    found.keepsOrder ||= /\btasks ?= ?self\.tasks\b(?! ?\[)/.test(text);
    const methods = [...text.matchAll(METHOD)];
    methods.forEach(({ 0: whole, 1: kind, 2: name = "", index }, order) => {
      const end = index + whole.length;
      (kind === "agent" ? found.agents : found.tasks).set(name, { file: path, start: end - name.length, end });
      const body = text.slice(end, methods[order + 1]?.index);
      if (kind === "task" && SHAPE.test(body)) found.shaped.add(/tasks_config\[["'](\w+)/.exec(body)?.[1] ?? name);
    });
  }
  return found;
});

/** By convention the class lies beside the `config` folder, or beside the YAML files themselves. */
export function crewClassFor(yamlPath: string, neighbours: Neighbours): CrewClass {
  const folder = folderOf(yamlPath);
  const above = classIn(neighbours.readAll(folderOf(folder), ".py"));
  if (above.loader === "CrewBase" && folder.endsWith("/config")) return above;
  const beside = classIn(neighbours.readAll(folder, ".py"));
  return beside.loader === "unknown" && folder.endsWith("/config") ? above : beside;
}
