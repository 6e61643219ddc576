// Which documents are worth showing to the server. It is a superset: the server decides by content, and says nothing of the rest.
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as vscode from "vscode";

export const LANGUAGE = "rolechain";
export const CONFIG_FILE = ".rolechain.json";

const AGENT_FILES = [
  "**/*.{roles,agent,prompt,chatmode}.md",
  "**/.claude/agents/**/*.md",
  "**/agents/**/*.{md,jsonc,json}",
  "**/*{agents,tasks}*.{yaml,yml}",
  "**/crew.{jsonc,json}",
];

export interface Filter {
  scheme: string;
  language?: string;
  pattern?: string;
}

export const OWN_DOCUMENTS: Filter[] = [
  { scheme: "file", language: LANGUAGE },
  { scheme: "untitled", language: LANGUAGE },
];

export const KNOWN_DOCUMENTS: Filter[] = [
  ...OWN_DOCUMENTS,
  ...AGENT_FILES.map((pattern) => ({ scheme: "file", pattern })),
];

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
