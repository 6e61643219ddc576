import type { Rule } from "../lint/rule.ts";
import { hedging } from "./hedging.ts";
import { invalidFrontMatter } from "./invalid-front-matter.ts";
import { loaderRules } from "./loaders/index.ts";
import { noRoles } from "./no-roles.ts";
import { unreadableFile } from "./unreadable-file.ts";
import { unusedSuppression } from "./unused-suppression.ts";

/** In the order of the rule reference. */
export const rules: Rule[] = [hedging, invalidFrontMatter, noRoles, unreadableFile, unusedSuppression, ...loaderRules];
