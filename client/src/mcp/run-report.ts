// What the calling model learns of a run.
import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { t } from "@vscode/l10n";
import {
  cutShortLines,
  explainProblem,
  type RunState,
  resumeCommands,
  runResult,
  type ServiceOptions,
  statusText,
} from "#runtime";

export const RESULT_TOOL = "run_result";

const TEXT = { type: "string" };
const HANDOFF = {
  type: "object",
  properties: {
    records: {
      type: "array",
      items: { type: "object" },
      description: "Each maps a field to {value, text?, unit?, reason?}.",
    },
    text: TEXT,
  },
};
const orNull = (schema: object, description: string) => ({ anyOf: [schema, { type: "null" }], description });
const listOf = (properties: object, optional: object = {}) => ({
  type: "array",
  items: { type: "object", properties: { ...properties, ...optional }, required: Object.keys(properties) },
});

export const RUN_SCHEMA: Tool["outputSchema"] = {
  type: "object",
  properties: {
    id: TEXT,
    status: { ...TEXT, enum: ["running", "waiting", "interrupted", "completed", "failed", "cancelled"] },
    answer: orNull(TEXT, "The final answer, once the run is completed."),
    roles: listOf(
      {
        name: TEXT,
        status: TEXT,
        handoff: orNull(HANDOFF, "What the role passed on, once it is done."),
        findings: listOf({ kind: TEXT, message: TEXT }),
        setAside: listOf({ kind: TEXT, text: TEXT }),
      },
      { notes: { ...TEXT, description: "What the role wrote beside its fields, such as a warning." } },
    ),
    waiting: listOf({ id: TEXT, role: TEXT, kind: TEXT, description: TEXT }),
    next: { ...TEXT, description: "Why the run stopped, and how a person takes it further." },
  },
  required: ["id", "status", "answer", "roles", "waiting"],
};

export function runReport(run: RunState, root: string, flags: ServiceOptions): CallToolResult {
  const result = runResult(run);
  // A result that waits for approval must not reach the caller, which could act on it.
  const roles = result.roles.map((role) =>
    role.status === "done"
      ? role
      : { ...role, handoff: null, summary: undefined, notes: undefined, setAside: [], proposed: [] },
  );
  const next = run.status === "completed" ? undefined : nextSteps(run, root, flags);
  const structuredContent = { ...result, roles, next };
  return {
    // Many clients show their model the text alone.
    content: [
      { type: "text", text: next ?? result.answer ?? "" },
      { type: "text", text: JSON.stringify(structuredContent) },
    ],
    structuredContent,
    isError: !["completed", "waiting", "running"].includes(run.status),
  };
}

function nextSteps(run: RunState, root: string, flags: ServiceOptions): string {
  const problems = run.roles.flatMap(({ name, problem }) =>
    problem ? `${name}: ${explainProblem(problem, run.service.provider)}` : [],
  );
  const gates = runResult(run).waiting.map(({ role, description }) => `${role}: ${description}`);
  const commands = resumeCommands(run, root, { ...flags, dir: root });
  const ways = [
    t("Only a person may take this run further, so tell them. They can use the Rolechain panel, or these commands:"),
    ...commands.map((command) => `  ${command}`),
    t("Afterwards the tool {0} gives the outcome.", RESULT_TOOL),
  ];
  return [
    t("Run {0}: {1}", run.id, statusText(run.status)),
    ...cutShortLines(run),
    ...problems,
    ...gates,
    ...(commands.length > 0 ? ways : []),
  ].join("\n");
}
