import type { Span } from "../language/span.ts";
import type { Budget, Effort, InputType, ToolPermission } from "../protocol.ts";

/** A name, and where it is written. */
export interface Named {
  text: string;
  span: Span;
}

export interface InputSettings {
  name: Named;
  type?: InputType;
  description?: string;
  default?: string;
  untrusted?: boolean;
}

export interface RoleSettings {
  name: Named;
  /** Every key as written, for findings about a setting. */
  keys: Named[];
  model?: string;
  effort?: Effort;
  /** Earlier roles, their fields (`Field` or `Role.Field`) and inputs. */
  receives?: Named[];
  keep?: Named[];
  approve?: boolean;
  verify?: boolean | Named[];
  returnsTo?: Named;
  tools?: { name: Named; permission: ToolPermission }[];
  agent?: string;
}

/** The front matter of a role file: only its valid values, with names not yet resolved. */
export interface Settings {
  name?: string;
  description?: string;
  model?: string;
  mode?: "chain" | "single";
  budget?: Budget;
  inputs: InputSettings[];
  keep: Named[];
  roles: RoleSettings[];
}

export function noSettings(): Settings {
  return { inputs: [], keep: [], roles: [] };
}
