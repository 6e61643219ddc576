// The tools of Claude Code and VS Code, and what an agent's `tools` setting leaves it unable to do.

import type { SourceFile } from "../../language/span.ts";
import type { Ability } from "../../model/joints.ts";
import type { Named } from "../../model/settings.ts";
import { isVscodePath } from "../agents/places.ts";
import { entryOf, nameOf, scalarsOf, type Value, valueAt } from "../data/tree.ts";

export const CLAUDE_TOOLS: readonly string[] = `
  Agent Artifact AskUserQuestion Bash CronCreate CronDelete CronList Edit EndConversation EnterPlanMode EnterWorktree
  ExitPlanMode ExitWorktree Glob Grep ListAgents ListMcpResourcesTool LSP Monitor NotebookEdit PowerShell PushNotification
  Read ReadMcpResourceTool RemoteTrigger ReportFindings ScheduleWakeup SendMessage SendUserFile ShareOnboardingGuide Skill
  Task TaskCreate TaskGet TaskList TaskOutput TaskStop TaskUpdate TodoWrite ToolSearch WaitForMcpServers WebFetch WebSearch
  Workflow Write`
  .trim()
  .split(/\s+/);

/** Earlier versions had these. They grant nothing now, and a list that serves those versions too is not wrong. */
export const FORMER_CLAUDE_TOOLS: ReadonlySet<string> = new Set(
  `MultiEdit LS NotebookRead TodoRead BashOutput KillBash KillShell SlashCommand TeamCreate TeamDelete Teammate MCPSearch
  AgentOutputTool BashOutputTool`.split(/\s+/),
);

/** The ids by which VS Code's model calls its tools, with the names that `tools` takes for them. */
export const VSCODE_IDS: ReadonlyMap<string, string> = new Map([
  ["read_file", "read/readFile"],
  ["get_errors", "read/problems"],
  ["create_file", "edit/createFile"],
  ["create_directory", "edit/createDirectory"],
  ["replace_string_in_file", "edit/editFiles"],
  ["multi_replace_string_in_file", "edit/editFiles"],
  ["insert_edit_into_file", "edit/editFiles"],
  ["semantic_search", "search/codebase"],
  ["grep_search", "search/textSearch"],
  ["file_search", "search/fileSearch"],
  ["list_dir", "search/listDirectory"],
  ["list_code_usages", "search/usages"],
  ["get_changed_files", "search/changes"],
  ["run_in_terminal", "execute/runInTerminal"],
  ["get_terminal_output", "execute/getTerminalOutput"],
  ["fetch_webpage", "web/fetch"],
  ["manage_todo_list", "todo"],
]);

/** A shell can write files, and nothing tells what a server's or an extension's tool can do but its name. */
const CAN: Record<Ability, RegExp> = {
  write:
    /write|edit|create|replace|patch|save|^new$|bash|shell|execute|terminal|runcommands|filesystem|serena|commander/i,
  run: /bash|shell|execute|terminal|run(?!subagent)|monitor|commander/i,
  delegate: /^(?:task|agent)\b|subagent|custom-agent/i,
};
const ABILITIES = Object.keys(CAN) as Ability[];

/** The tool that gives each ability. */
export const TOOL_FOR: Record<"claude" | "vscode", Record<Ability, string>> = {
  claude: { write: "Write", run: "Bash", delegate: "Agent" },
  vscode: { write: "edit", run: "execute", delegate: "agent" },
};

export interface Grant {
  value: Value;
  names: Named[];
  lacks: Ability[];
}

/** Undefined when the agent has every tool. */
export function grantOf(file: SourceFile, settings: Value | undefined): Grant | undefined {
  const value = valueAt(settings, "tools");
  const names = namesIn(file, value);
  if (!value || names.length === 0 || names.some(({ text }) => text === "*")) return undefined;
  // An agent with a memory is given the tools to keep it.
  const all = [...names.map(({ text }) => text), ...(entryOf(settings, "memory") ? ["Write"] : [])];
  const usable = isVscodePath(file.path)
    ? all
    : all.filter((name) => !/^(?:Todo|Task|Cron|Team)[A-Z]|^(?:Bash|Kill)[A-Z]/.test(name));
  return { value, names, lacks: ABILITIES.filter((ability) => !usable.some((name) => CAN[ability].test(name))) };
}

/** A list, or one text with commas or spaces between the names. `Bash(git diff:*)` is the name Bash. */
export function namesIn(file: SourceFile, value: Value | undefined): Named[] {
  return scalarsOf(value).flatMap((scalar) => {
    const { span } = nameOf(scalar);
    const written = file.text.slice(span.start, span.end);
    const words = written.replace(/^[|>][-+]?|\([^()]*\)|\s#.*/g, (skipped) => " ".repeat(skipped.length));
    return Array.from(words.matchAll(/[^\s,"'[\]]+/g), ({ 0: text, index }) => ({
      text,
      span: { file: file.path, start: span.start + index, end: span.start + index + text.length },
    }));
  });
}
