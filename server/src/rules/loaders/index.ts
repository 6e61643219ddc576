// What another tool's loader drops, cuts or refuses. Only a format's reader can see it, so these rules have no check.
import type { Rule } from "../../lint/rule.ts";
import { agentNotLoaded } from "./agent-not-loaded.ts";
import { crewNotLoaded } from "./crew-not-loaded.ts";
import { cutDescription } from "./cut-description.ts";
import { handoffToFileName } from "./handoff-to-file-name.ts";
import { hiddenDuplicate } from "./hidden-duplicate.ts";
import { ignoredToolLimit } from "./ignored-tool-limit.ts";
import { invalidHandoff } from "./invalid-handoff.ts";
import { unfilledPlaceholder } from "./unfilled-placeholder.ts";
import { unknownAgent } from "./unknown-agent.ts";
import { unknownTask } from "./unknown-task.ts";

export const loaderRules: Rule[] = [
  agentNotLoaded,
  cutDescription,
  ignoredToolLimit,
  hiddenDuplicate,
  handoffToFileName,
  invalidHandoff,
  unknownAgent,
  unknownTask,
  unfilledPlaceholder,
  crewNotLoaded,
];
