// Which documents are worth showing to the server. It is a superset: the server decides by content, and says nothing of the rest.
import { access, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as vscode from "vscode";

export const LANGUAGE = "rolechain";
export const CONFIG_FILE = ".rolechain.json";

const AGENT_FILES = [
  "**/*.{roles,agent,prompt,chatmode}.md",
  "**/SKILL.md",
  "**/.claude/{agents,commands}/**/*.md",
  "**/.claude-plugin/{plugin,marketplace}.json",
  "**/agents/**/*.{md,jsonc,json}",
  "**/*{agents,tasks}*.{yaml,yml}",
  "**/crew.{jsonc,json}",
  "**/*.tests.{yaml,yml}",
];

/** In a folder that has one of these, any Markdown file may be a command, an agent or a part of one. */
const PROJECT_MARKERS = [".claude-plugin", ".claude/agents", ".claude/commands", ".claude/skills", "SKILL.md"];
const HEADER_LINES = 60;

/** A workspace that has one of these has findings to list. Braces do not nest in the editor's globs. */
export const PROJECT_FILES = `{${[
  CONFIG_FILE,
  ...["roles", "agent", "prompt", "chatmode"].map((kind) => `*.${kind}.md`),
  "SKILL.md",
  ".claude-plugin/*.json",
  ".claude/commands/**/*.md",
  "agents/**/*.md",
  "config/agents.yaml",
  "crew.jsonc",
  "crew.json",
]
  .map((pattern) => `**/${pattern}`)
  .join(",")}}`;

export async function hasProjectFiles(): Promise<boolean> {
  return (await vscode.workspace.findFiles(PROJECT_FILES, "**/node_modules/**", 1)).length > 0;
}

export interface Filter {
  scheme: string;
  language?: string;
  pattern?: string;
}

const OWN_DOCUMENTS: Filter[] = [
  { scheme: "file", language: LANGUAGE },
  { scheme: "untitled", language: LANGUAGE },
];

export const KNOWN_DOCUMENTS: Filter[] = [
  ...OWN_DOCUMENTS,
  ...AGENT_FILES.map((pattern) => ({ scheme: "file", pattern })),
];

export function isKnown(document: vscode.TextDocument): boolean {
  return vscode.languages.match(KNOWN_DOCUMENTS, document) > 0;
}

/** Plain Markdown is sent to a running server, but does not start one. */
export const MARKDOWN: Filter = { scheme: "file", pattern: "**/*.md" };

/** Whether a Markdown file that its path says nothing of is worth starting the server for. */
export async function mayBePrompt(document: vscode.TextDocument): Promise<boolean> {
  if (vscode.languages.match(MARKDOWN, document) === 0) return false;
  const folder = dirname(document.uri.fsPath);
  // The search ends with the workspace, because a home folder has a `.claude` of its own.
  const top = vscode.workspace.getWorkspaceFolder(document.uri)?.uri.fsPath ?? folder;
  return hasAgentHeader(document) || isAmongPrompts(folder, top);
}

function hasAgentHeader(document: vscode.TextDocument): boolean {
  const [opening, header = ""] = document.getText(new vscode.Range(0, 0, HEADER_LINES, 0)).split(/^---\s*$/m);
  return opening === "" && /^name:/m.test(header) && /^description:/m.test(header);
}

async function isAmongPrompts(folder: string, top: string): Promise<boolean> {
  const looks = await Promise.allSettled(PROJECT_MARKERS.map((name) => access(join(folder, name))));
  if (looks.some(({ status }) => status === "fulfilled")) return true;
  return folder.length > top.length && isAmongPrompts(dirname(folder), top);
}

/** The patterns of the nearest config's `include` that name this document. */
export async function includingFilters(document: vscode.TextDocument): Promise<Filter[]> {
  if (document.uri.scheme !== "file") return [];
  return (await nearestIncludes(dirname(document.uri.fsPath)))
    .map((glob) => `**/${glob.replace(/^\.?\/|\/$/g, "")}`)
    .flatMap((pattern) => [pattern, `${pattern}/**`])
    .map((pattern) => ({ scheme: "file", pattern }))
    .filter((filter) => vscode.languages.match(filter, document) > 0);
}

async function nearestIncludes(folder: string): Promise<string[]> {
  const text = await readFile(join(folder, CONFIG_FILE), "utf8").catch(() => undefined);
  if (text === undefined) return dirname(folder) === folder ? [] : nearestIncludes(dirname(folder));
  const { parse } = await import("jsonc-parser");
  const include: unknown = parse(text)?.include;
  return Array.isArray(include) ? include.filter((glob) => typeof glob === "string") : [];
}
