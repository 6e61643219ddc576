import type { Rule } from "../lint/rule.ts";
import { abstractParameter } from "./abstract-parameter.ts";
import { ambiguousBackslash } from "./ambiguous-backslash.ts";
import { conflictingValue } from "./conflicting-value.ts";
import { duplicateName } from "./duplicate-name.ts";
import { genericRole } from "./generic-role.ts";
import { hedging } from "./hedging.ts";
import { invalidFrontMatter } from "./invalid-front-matter.ts";
import { invalidTest } from "./invalid-test.ts";
import { loaderRules } from "./loaders/index.ts";
import { missingApproval } from "./missing-approval.ts";
import { missingClosure } from "./missing-closure.ts";
import { missingDecision } from "./missing-decision.ts";
import { missingHandoff } from "./missing-handoff.ts";
import { noRoles } from "./no-roles.ts";
import { notChecked } from "./not-checked.ts";
import { secretInPrompt } from "./secret-in-prompt.ts";
import { templateLeftover } from "./template-leftover.ts";
import { tooManyRoles } from "./too-many-roles.ts";
import { unknownReference } from "./unknown-reference.ts";
import { unreadableFile } from "./unreadable-file.ts";
import { untrustedToTool } from "./untrusted-to-tool.ts";
import { unusedSuppression } from "./unused-suppression.ts";

/** In the order of the rule reference. */
export const rules: Rule[] = [
  genericRole,
  abstractParameter,
  missingHandoff,
  missingClosure,
  hedging,
  missingDecision,
  unknownReference,
  conflictingValue,
  tooManyRoles,
  templateLeftover,
  ambiguousBackslash,
  missingApproval,
  untrustedToTool,
  secretInPrompt,
  duplicateName,
  invalidFrontMatter,
  invalidTest,
  noRoles,
  unreadableFile,
  notChecked,
  unusedSuppression,
  ...loaderRules,
];
