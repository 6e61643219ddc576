// What another tool's loader drops, cuts or refuses, and the joints between its files. Only a format's reader can see it, so these rules have no check.
import type { Rule } from "../../lint/rule.ts";
import { agentNotLoaded } from "./agent-not-loaded.ts";
import { crewNotLoaded } from "./crew-not-loaded.ts";
import { cutDescription } from "./cut-description.ts";
import { handoffMismatch } from "./handoff-mismatch.ts";
import { handoffToFileName } from "./handoff-to-file-name.ts";
import { hiddenDuplicate } from "./hidden-duplicate.ts";
import { ignoredToolLimit } from "./ignored-tool-limit.ts";
import { invalidHandoff } from "./invalid-handoff.ts";
import { misreadArgument } from "./misread-argument.ts";
import { missingFile } from "./missing-file.ts";
import { missingTool } from "./missing-tool.ts";
import { unfilledPlaceholder } from "./unfilled-placeholder.ts";
import { unknownAgent } from "./unknown-agent.ts";
import { unknownSkill } from "./unknown-skill.ts";
import { unknownTask } from "./unknown-task.ts";
import { unknownTool } from "./unknown-tool.ts";

export const loaderRules: Rule[] = [
  agentNotLoaded,
  cutDescription,
  ignoredToolLimit,
  hiddenDuplicate,
  handoffToFileName,
  invalidHandoff,
  unknownAgent,
  unknownSkill,
  unknownTool,
  missingTool,
  missingFile,
  misreadArgument,
  handoffMismatch,
  unknownTask,
  unfilledPlaceholder,
  crewNotLoaded,
];
