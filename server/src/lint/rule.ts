import type { Chain, Report } from "../model/chain.ts";
import type { Severity } from "../protocol.ts";

/** The config's `words`: phrases that a team adds to the lexicons, or never wants reported. */
export interface CustomWords {
  hedges: string[];
  vague: string[];
  genericRoles: string[];
  allow: string[];
}

export interface RuleContext {
  words: CustomWords;
}

export interface RuleDocs {
  summary: string;
  why: string;
  /** What its quick-fix does. */
  fix?: string;
}

export interface Rule {
  id: string;
  severity: Severity;
  /** Its severity in another tool's file, where that differs. */
  foreignSeverity?: Severity | "off";
  /** A function, because the display language is known only after the module has loaded. */
  docs(): RuleDocs;
  /** Whole files, which a test lints. `path` is needed where it is not a role file; `beside` holds its neighbours. */
  example?: { flagged: string; clean: string; path?: string; beside?: Record<string, string> };
  /** Absent when only readers find this fault, as `Chain.problems`. */
  check?(chain: Chain, context: RuleContext): Iterable<Report>;
}

/** Its severity in a role file, and in another tool's file where that differs: `warning / info`. */
export function severityOf({ severity, foreignSeverity = severity }: Rule): string {
  return foreignSeverity === severity ? severity : `${severity} / ${foreignSeverity}`;
}
