// #compiler: the text of a prompt gives findings, fixes and a plan.
// It must never know the disk, the editor or a run: a file's text and its neighbours are handed in.
export { mend, plan } from "./compile.ts";
export { mayBeClaimed, roleFile } from "./formats/index.ts";
export { type Fault, isAtLeast, ruleById } from "./lint/analyse.ts";
export { fixFile } from "./lint/fixes.ts";
export { crashMessage, UNREADABLE_FILE } from "./lint/legibility.ts";
export { type Rule, severityOf } from "./lint/rule.ts";
export type * from "./protocol.ts";
export { rules } from "./rules/index.ts";
export type * from "./test-suite.ts";
