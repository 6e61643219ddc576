import type { SourceFile } from "../../language/span.ts";
import type { Named } from "../../model/settings.ts";
import type { Dictionary } from "../data/tree.ts";

export type MemberKind = "agents" | "tasks";

/** An agent or a task, as either layout of a CrewAI project defines it. */
export interface CrewMember {
  /** What `agent` or `context` calls it. */
  id: Named;
  file: SourceFile;
  settings: Dictionary;
}

export interface Crew {
  /** The file that holds the tasks. */
  path: string;
  syntax: "yaml" | "json";
  agents: CrewMember[];
  /** In the order in which they run, as far as that is known. */
  tasks: CrewMember[];
  /** The tasks whose result has a shape that Python code sets. */
  shapedInCode: Set<string>;
  /** The Python files around the crew, which may fill a placeholder in their own way. */
  code?: SourceFile[];
}
