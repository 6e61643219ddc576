// The package's exports, for programs. The command comes in here too, as #library.
// It must never know a terminal: nothing behind it prints, reads standard input or sets an exit code.
export type { Finding, Severity } from "#compiler";
export type { Decision, Handoff, Notice, RoleResult, RunEvent, RunResult, RunState, WaitingGate } from "#runtime";
export { type CheckReport, check, type HandoffCase } from "./library/check.ts";
export { type ErrorCode, RolechainError } from "./library/errors.ts";
export { type LintReport, lint } from "./library/lint.ts";
export { type PlanReport, plan } from "./library/plan.ts";
export { type ResumeOptions, type RunHooks, type RunOptions, resume, run } from "./library/run.ts";
export type { Source } from "./library/source.ts";
