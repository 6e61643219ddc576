// `lint` and `check` as tools, so that a coding agent can check the prompts that it writes. Neither writes a file.
import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { t } from "@vscode/l10n";
import { findTargets, isWithin, lintTarget, sourcePath, UsageError, Workspace } from "#host";
import { check, type HandoffCase, type LintReport, lint } from "#library";

export interface FixedTool extends Tool {
  /** The arguments have passed `inputSchema`. */
  call(args: Record<string, unknown>): CallToolResult | Promise<CallToolResult>;
}

const TEXT = { type: "string" };
const COUNT = { type: "integer" };
export const READ_ONLY = { readOnlyHint: true, openWorldHint: false };

export function lintTool(folder: string): FixedTool {
  const finding = { file: TEXT, rule: TEXT, severity: TEXT, message: TEXT, line: COUNT, column: COUNT };
  return {
    name: "lint",
    title: t("Lint prompts"),
    description:
      "Finds faults in multi-role prompts (*.roles.md), Claude Code subagents, VS Code agents and CrewAI crews: generic roles, missing handoffs, vague values, hedging, no closing order, and what a loader would drop. Call it after writing or changing such a file.",
    inputSchema: {
      type: "object",
      properties: {
        path: { ...TEXT, description: "A file or a folder inside the served folder. If left out: all of it." },
        text: { ...TEXT, description: "A draft to lint instead. `path` then only decides its format and config." },
      },
      additionalProperties: false,
    },
    outputSchema: {
      type: "object",
      properties: { files: COUNT, findings: { type: "array", items: { type: "object", properties: finding } } },
      required: ["files", "findings"],
    },
    annotations: READ_ONLY,
    async call({ path, text }: { path?: string; text?: string }) {
      const name = path ?? (text === undefined ? "." : "draft.roles.md");
      const place = sourcePath(folder, name);
      if (!isWithin(folder, place)) {
        throw new UsageError(
          t("{0} is outside the folder that this server was started on. Give its text instead.", name),
        );
      }
      return structured(await (text === undefined ? lintSaved(folder, place) : lint({ path: place, text })));
    },
  };
}

export function checkTool(): FixedTool {
  const finding = { kind: { ...TEXT, enum: ["changed", "lost", "invented"] }, input: TEXT, text: TEXT, message: TEXT };
  const fields = { type: "object" };
  return {
    name: "check",
    title: t("Check a handoff"),
    description:
      "Compares what a role or an agent received with what it passed on, and reports amounts, dates and identifiers that were changed, lost or invented. It calls no model.",
    inputSchema: {
      type: "object",
      properties: {
        task: { ...TEXT, description: "What the role was told to do." },
        inputs: { ...fields, description: "What it received, as names and values." },
        keep: { type: "array", items: TEXT, description: "The inputs that it had to pass on unchanged." },
        output: { anyOf: [TEXT, fields, { type: "array", items: fields }], description: "What it passed on." },
      },
      required: ["output"],
      additionalProperties: false,
    },
    outputSchema: {
      type: "object",
      properties: {
        findings: { type: "array", items: { type: "object", properties: finding } },
        proposed: { type: "array", items: fields, description: "Values that the role was told to choose." },
      },
      required: ["findings", "proposed"],
    },
    annotations: READ_ONLY,
    call: async (args) => structured(await check({ ...args, output: args.output as HandoffCase["output"] })),
  };
}

async function lintSaved(folder: string, path: string): Promise<LintReport> {
  const workspace = new Workspace();
  // Findings quote the file, and the search follows links, which may lead out of the folder.
  const targets = (await findTargets([path], workspace)).filter((target) => isWithin(folder, target.path));
  return { files: targets.length, findings: targets.flatMap((target) => lintTarget(target, workspace).findings) };
}

function structured(result: object): CallToolResult {
  const structuredContent = { ...result };
  return { content: [{ type: "text", text: JSON.stringify(structuredContent) }], structuredContent };
}
