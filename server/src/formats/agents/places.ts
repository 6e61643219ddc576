// Where each tool looks for agents.
import type { Neighbours } from "../format.ts";
import { fileNameOf, folderOf } from "../paths.ts";

const CLAUDE_FOLDER = /\/\.claude\/agents\/.+\.md$/;
const VSCODE_FILE = /\.(?:agent|chatmode)\.md$|\/\.(?:github|copilot)\/agents\/[^/]+\.md$/;
const AGENT_FOLDER = /[/_-](?:(?:sub)?agents|chatmodes)$/;
const DEEPEST = 3;
const DOCUMENT = /^(?:readme|agents|claude|changelog|contributing|licen[cs]e|index)(?:[._-][a-z]{2})?\.md$/i;

export function isVscodePath(path: string): boolean {
  return VSCODE_FILE.test(path) && !CLAUDE_FOLDER.test(path) && !isDocument(path);
}

/** Agent folders also hold notes for people. */
export function isDocument(path: string): boolean {
  return DOCUMENT.test(fileNameOf(path));
}

export function isInClaudeFolder(path: string): boolean {
  return CLAUDE_FOLDER.test(path);
}

/**
 * The folders whose agents a VS Code agent or prompt file can name, its own first. A setting or a plugin can add any
 * folder, so those that are named for agents are taken in, with the folders below them.
 */
export function foldersSeenFrom(path: string, { foldersIn }: Neighbours): string[] {
  const own = folderOf(path);
  const project = /^(.*)\/\.(?:github|copilot)\//.exec(path)?.[1];
  // Outside a known project, the folder above may hold other people's projects, unless this one is plainly part of a kit.
  const kit = AGENT_FOLDER.test(own) || own.endsWith("/prompts") ? folderOf(own) : own;
  const homes = project === undefined ? [kit] : [`${project}/.github`, `${project}/.copilot`];
  const nearby = homes.flatMap(foldersIn);
  const plugins = project === undefined ? [] : nearby.flatMap(foldersIn);
  const tops = [
    ...[...nearby, ...plugins].filter((folder) => AGENT_FOLDER.test(folder)),
    ...(project === undefined ? [] : [`${project}/.claude/agents`]),
  ];
  const withInner = (folder: string, depth: number): string[] =>
    depth === 0 ? [folder] : [folder, ...foldersIn(folder).flatMap((inner) => withInner(inner, depth - 1))];
  return [...new Set([own, ...tops.flatMap((top) => withInner(top, DEEPEST))])];
}
