// What ties a prompt to the other files of its project.
import type { SourceFile, Span } from "../language/span.ts";
import type { Named } from "./settings.ts";

/** An agent, or a skill or command, as its own file defines it. */
export interface Definition {
  kind: "agent" | "skill";
  file: SourceFile;
  /** Its `name` setting, else the start of the file. */
  name: Named;
  /** What a caller writes: `plugin:name` for a part of a plugin. */
  address: string;
  /** Read on demand, since most definitions are only ever looked up by name. */
  details(): Details;
}

export type Ability = "write" | "run" | "delegate";

export interface Details {
  description?: string;
  /** Absent when the file does not limit them. */
  tools?: string[];
  /** What those tools do not let it do. */
  lacks: Ability[];
  /** Where the file says what it returns, and the parts that it names there. */
  result?: { span: Span; parts: string[] };
}

/** The name of an agent or a skill, where a prompt uses it. */
export interface Call {
  kind: Definition["kind"];
  name: Named;
  /** Absent when the project has nothing of that name. */
  definition?: Definition;
}

/** A way out of an agent's conversation, which the person or the agent chooses. */
export interface Exit {
  label: string;
  /** What the next agent is asked. */
  prompt: string;
  call: Call;
}
