// Which Markdown files are Claude Code's agents, commands and skills: by where they lie, else by their shape.
import { remember } from "../../language/remember.ts";
import type { SourceFile } from "../../language/span.ts";
import { isDocument, isInClaudeFolder, isVscodePath } from "../agents/places.ts";
import type { Neighbours } from "../format.ts";
import { fileNameOf, folderOf } from "../paths.ts";
import { pluginsWith } from "./plugins.ts";

/** Their files look like Claude Code's, and follow other rules. */
const OTHER_TOOL =
  /[/._-](?:opencode|gemini|codex|cursor|qwen|kiro|windsurf|factory|droids?|roo|cline|kilo(?:code)?|augment|junie|trae|antigravity|copilot|github)(?:[_-](?:cli|code|plugin))?\/(?:[^/]+\/){0,3}[^/]+$/i;
const FRONT_MATTER = /^---[ \t]*\r?\n([\s\S]{0,20000}?)^---/m;
const COMMAND_KEYS = ["allowed-tools", "disable-model-invocation"];
const CLAUDE_MODEL = /^model: *["']?(?:sonnet|opus|haiku|inherit|claude)/m;
/** `$1.50` is an amount. */
const ARGUMENT = /\$(?:ARGUMENTS|\d(?![.,]?\d))/;
const AGENT_KEYS = ["tools", "disallowedTools", "permissionMode", "color"];

export const AGENT_FOLDER = /[/_.-](?:sub-?)?agents\//;
export const COMMAND_FOLDER = /\/(?:slash-)?commands\//;

export function isSkillPath(path: string): boolean {
  // Most file systems ignore case, so for most users `skill.md` loads too.
  return path.endsWith("/SKILL.md") || (path.endsWith("/skill.md") && /\/skills\/(?:[^/]+\/)+skill\.md$/.test(path));
}

export function isForOtherTool(path: string): boolean {
  return OTHER_TOOL.test(path) && !path.includes("/.claude/");
}

/** Whether Claude Code loads it as an agent from where it lies. */
export function isInstalledAgent(path: string, neighbours: Neighbours): boolean {
  return isInClaudeFolder(path) || pluginsWith(path, "agents", neighbours).length > 0;
}

export function isInstalledCommand(path: string, neighbours: Neighbours): boolean {
  return path.includes("/.claude/commands/") || pluginsWith(path, "commands", neighbours).length > 0;
}

/** An agent in a catalogue or a kit, which its user is to copy into place. */
export function isLooseAgent(file: SourceFile, neighbours: Neighbours): boolean {
  const { path } = file;
  if (!isAgentShaped(file) || isVscodePath(path) || isForOtherTool(path)) return false;
  if (AGENT_FOLDER.test(path)) return true;
  // The chapters of a skill often copy its front matter.
  if (skillFolderOf(path, neighbours) !== undefined) return false;
  return neighbours.readAll(folderOf(path), ".md").filter(isAgentShaped).length > 1;
}

const isAgentShaped = remember((file: SourceFile): boolean => {
  const { path, text } = file;
  const keys = keysOf(file);
  if (!keys.has("name") || !keys.has("description") || isDocument(path) || isSkillPath(path)) return false;
  if (COMMAND_FOLDER.test(path) || /\.(?:prompt|instructions)\.md$/.test(path)) return false;
  if (isInAgentFolder(path)) return true;
  if (hasCommandKey(file, keys)) return false;
  // With a hint and no model of Claude's, its `tools` are those of VS Code.
  return CLAUDE_MODEL.test(text) || (!keys.has("argument-hint") && AGENT_KEYS.some((key) => keys.has(key)));
});

function isInAgentFolder(path: string): boolean {
  return AGENT_FOLDER.test(`${folderOf(path)}/`.replace(/^.*(?=\/[^/]+\/$)/, ""));
}

/** An agent that is also written for VS Code has an `argument-hint` too, but uses no argument. */
function hasCommandKey({ path, text }: SourceFile, keys: Set<string>): boolean {
  if (COMMAND_KEYS.some((key) => keys.has(key))) return true;
  if (!keys.has("argument-hint")) return false;
  if (COMMAND_FOLDER.test(path) || ARGUMENT.test(text)) return true;
  const hasAgentKey = AGENT_KEYS.some((key) => keys.has(key)) || (keys.has("name") && CLAUDE_MODEL.test(text));
  return !hasAgentKey && !isInAgentFolder(path);
}

export function isCommand(file: SourceFile, neighbours: Neighbours): boolean {
  const { path, text } = file;
  if (isDocument(path) || isSkillPath(path)) return false;
  if (isInstalledCommand(path, neighbours)) return true;
  if (isForOtherTool(path) || isInSkill(path, neighbours)) return false;
  const keys = keysOf(file);
  if (hasCommandKey(file, keys)) return true;
  const isInFolder = COMMAND_FOLDER.test(path);
  // A page of a manual has a description too, and a title, which no command has.
  if (text.includes("$ARGUMENTS"))
    return isInFolder || (keys.has("description") && !keys.has("title")) || keys.has("model");
  // A manual has a folder of commands too, but no agents beside it.
  return isInFolder && keys.has("description") && neighbours.exists(path.replace(/\/commands\/.*/, "/agents"));
}

/** The folder of the skill that this file is, or is bundled with. */
export function skillFolderOf(path: string, neighbours: Neighbours): string | undefined {
  if (isSkillPath(path)) return folderOf(path);
  const near = [folderOf(path), folderOf(folderOf(path))];
  return near.find((folder) => !fileNameOf(folder).startsWith(".") && neighbours.exists(`${folder}/SKILL.md`));
}

function isInSkill(path: string, neighbours: Neighbours): boolean {
  return !COMMAND_FOLDER.test(path) && skillFolderOf(path, neighbours) !== undefined;
}

/** Every Markdown file of a project is asked, so its front matter is not parsed. */
function keysOf({ text }: SourceFile): Set<string> {
  const block = text.startsWith("---") ? FRONT_MATTER.exec(text)?.[1] : undefined;
  return new Set(block?.match(/^[\w-]+(?=:)/gm));
}
