// What each name in `tools` grants.
import { t } from "@vscode/l10n";
import { readJsonc } from "../../formats/data/jsonc.ts";
import { entriesOf, valueAt } from "../../formats/data/tree.ts";
import { foldersOf } from "../../formats/paths.ts";
import { CLAUDE_TOOLS, FORMER_CLAUDE_TOOLS, VSCODE_IDS } from "../../formats/project/tools.ts";
import type { Analysis } from "../../lint/analyse.ts";

/** The commonest first, which is the order in which they are offered. */
function claudeToolTexts(): Record<string, string> {
  const same = (names: string, text: string): Record<string, string> =>
    Object.fromEntries(names.split(" ").map((name) => [name, text]));
  return {
    Read: t("Reads files."),
    Grep: t("Searches the text of files."),
    Glob: t("Finds files by their names."),
    Edit: t("Changes a part of a file."),
    Write: t("Creates or overwrites a file."),
    ...same("Bash PowerShell", t("Runs commands, which can also write files.")),
    WebFetch: t("Reads a web page."),
    WebSearch: t("Searches the web."),
    ...same("Agent Task", t("Starts subagents.")),
    Skill: t("Uses a skill or a command."),
    AskUserQuestion: t("Asks the person a question. A subagent is never given it."),
    ...same("TodoWrite TaskCreate TaskGet TaskList TaskUpdate", t("Keeps the list of things to do.")),
    ...same("TaskOutput TaskStop Monitor", t("Follows or stops work that runs in the background.")),
    NotebookEdit: t("Changes a cell of a Jupyter notebook."),
    LSP: t("Asks a language server about the code."),
    ...same("SendMessage ListAgents", t("Reaches other agents that are at work.")),
    ...same("EnterPlanMode ExitPlanMode", t("Starts or ends planning.")),
    ...same("EnterWorktree ExitWorktree", t("Moves into a git worktree, or out of it.")),
    ...same("CronCreate CronDelete CronList ScheduleWakeup", t("Schedules prompts for later.")),
    ...same("ListMcpResourcesTool ReadMcpResourceTool", t("Reads the resources of MCP servers.")),
    ToolSearch: t("Finds tools that are not loaded yet."),
  };
}

function vscodeToolSets(): Record<string, string> {
  return {
    read: t("Reads files."),
    search: t("Searches the workspace."),
    edit: t("Creates and changes files."),
    execute: t("Runs commands, which can also write files."),
    web: t("Reads a web page."),
    agent: t("Starts subagents."),
    todo: t("Keeps the list of things to do."),
    vscode: t("Uses the editor's own features."),
  };
}

export function claudeTools(analysis: Analysis): Record<string, string> {
  const texts = claudeToolTexts();
  for (const name of CLAUDE_TOOLS) texts[name] ??= t("A tool of Claude Code.");
  for (const server of serversIn(analysis, ".mcp.json", "mcpServers")) texts[`mcp__${server}`] = serverText(server);
  return texts;
}

export function vscodeTools(analysis: Analysis): Record<string, string> {
  const texts = vscodeToolSets();
  for (const name of VSCODE_IDS.values()) texts[name] ??= aboutVscodeTool(name) ?? "";
  for (const server of serversIn(analysis, ".vscode/mcp.json", "servers")) texts[`${server}/*`] = serverText(server);
  return texts;
}

/** For a name that is not among those offered. */
export function aboutClaudeTool(name: string): string | undefined {
  if (FORMER_CLAUDE_TOOLS.has(name)) return t("A tool of earlier versions of Claude Code. It grants nothing now.");
  const [, server, tool] = /^mcp__(.+?)(?:__(.*))?$/.exec(name) ?? [];
  return server && serverText(server, tool);
}

/** The part before a slash may also name an extension, so only a whole server is sure. */
export function aboutVscodeTool(name: string): string | undefined {
  const [, owner = "", tool] = /^(.+)\/([^/]+)$/.exec(name) ?? [];
  const set = Object.entries(vscodeToolSets()).find(([key]) => key === owner);
  if (set) return `${t("One tool of the set `{0}`.", owner)} ${set[1]}`;
  return tool === "*" ? serverText(owner) : undefined;
}

function serverText(server: string, tool = "*"): string {
  const name = server.replaceAll("`", "");
  return tool === "*" ? t("Every tool of the MCP server `{0}`.", name) : t("One tool of the MCP server `{0}`.", name);
}

/** The servers that the nearest such file declares. */
function serversIn({ file, neighbours }: Analysis, name: string, key: string): string[] {
  const folder = foldersOf(file.path).find((each) => neighbours.exists(`${each}/${name}`));
  const found = folder === undefined ? undefined : neighbours.read(`${folder}/${name}`);
  const servers = entriesOf(valueAt(found && readJsonc(found).root, key));
  return servers.map((server) => server.key.text).filter((server) => /^[\w./-]+$/.test(server));
}
