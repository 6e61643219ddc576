import { lineEndAt, lineStartAt } from "../../formats/data/tree-edits.ts";
import type { Range } from "../../language/span.ts";
import type { Analysis } from "../../lint/analyse.ts";
import { yamlPlaceAt } from "../setting-place.ts";
import { commandSettings, skillSettings, subagentSettings } from "./claude.ts";
import type { Setting, Settings } from "./setting.ts";
import { customAgentSettings, promptFileSettings } from "./vscode.ts";

/** Where the cursor is in the front matter of an agent, a skill, a command or a prompt file. */
export type Place = KeyPlace | ValuePlace;

export interface KeyPlace {
  kind: "key";
  word: Range;
  settings: Settings;
  /** The other keys of the same map. */
  taken: string[];
}

export interface ValuePlace {
  kind: "value";
  /** Without its quotes. */
  word: Range;
  key: string;
  setting: Setting;
  /** The whole value, which may be a list. */
  value: Range;
}

const SETTINGS: Record<string, () => Settings> = {
  "claude-subagent": subagentSettings,
  "claude-command": commandSettings,
  skill: skillSettings,
  "vscode-agent": customAgentSettings,
  "vscode-prompt": promptFileSettings,
};
const TOOL_NAME = /[\w./*-]/;

/** Undefined outside the front matter, in a comment, and under a key that we do not know. */
export function placeAt({ file: { text }, format }: Analysis, offset: number): Place | undefined {
  const top = SETTINGS[format.id]?.();
  const header = top && headerRange(text);
  if (!header || offset < header.start || offset > header.end) return undefined;
  const value = blockAround(text, header, offset, /^[^\s#-]/gm);
  const outer = settingOf(top, /^[\w-]+/.exec(text.slice(value.start, value.end))?.[0]);
  // Without its dashes, a list of maps reads as one map.
  const scanned = outer?.entries ? text.slice(0, header.end).replace(/(?<=^ *)-(?= )/gm, " ") : text;
  // The settings above may be no valid YAML, as a description often is not.
  const start = lineStartAt(text, offset) === offset ? offset : value.start;
  const found = yamlPlaceAt(scanned, { start, end: header.end }, offset);
  if (!found) return undefined;

  const { path, isKey, word } = found;
  const [first, second] = path;
  const entries = settingOf(top, first)?.entries;
  if (isKey && path.length === 0)
    return isAtMargin(text, word) ? keyPlace(text, word, top, header, /^[\w-]+(?=:)/gm) : undefined;
  if (isKey && entries && path.length === 1) {
    const entry = blockAround(text, value, offset, /^ *- |\{(?= *(?:[\w-]+:|[\w-]* *\}|$))/gm);
    return keyPlace(text, word, entries, entry, /(?<=^[ -]+|[{,] *)[\w-]+(?=:)/gm);
  }
  const setting = entries ? settingOf(entries, second) : settingOf(top, first);
  if (!setting || path.length > (entries ? 2 : 1)) return undefined;
  const isTool = setting.names?.endsWith("-tool");
  const own = isTool ? toolNameAt(text, offset) : !isKey && unquoted(text, word);
  return own ? { kind: "value", word: own, key: path.at(-1) ?? "", setting, value } : undefined;
}

export function settingOf(settings: Settings, key = ""): Setting | undefined {
  return Object.hasOwn(settings, key) ? settings[key] : undefined;
}

/** One that is typed from the top down has no closing rule yet, and ends at the first blank line. */
function headerRange(text: string): Range | undefined {
  const start = /^---[ \t]*\r?\n/.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  const rest = text.slice(start);
  const closing = rest.search(/^---/m);
  if (closing >= 0) return { start, end: start + closing - 1 };
  return { start, end: start + rest.search(/(?<=\n)\r?\n|$/) };
}

/** The part of `outer` around the offset, between two matches of `opening`. */
function blockAround(text: string, outer: Range, offset: number, opening: RegExp): Range {
  const starts = Array.from(text.slice(outer.start, outer.end).matchAll(opening), ({ index }) => outer.start + index);
  return {
    start: starts.findLast((start) => start <= offset) ?? outer.start,
    end: starts.find((start) => start > offset) ?? outer.end,
  };
}

function isAtMargin(text: string, word: Range): boolean {
  return lineStartAt(text, word.start) === word.start;
}

function keyPlace(text: string, word: Range, settings: Settings, map: Range, key: RegExp): KeyPlace {
  const keys = [...text.slice(map.start, map.end).matchAll(key)];
  const taken = keys.filter(({ index }) => map.start + index !== word.start).map(([name]) => name);
  return { kind: "key", word, settings, taken };
}

/** Tools may be parted by spaces alone. Undefined among the arguments of `Bash(git diff:*)`. */
function toolNameAt(text: string, offset: number): Range | undefined {
  if (/\([^)]*$/.test(text.slice(lineStartAt(text, offset), offset))) return undefined;
  const word = { start: offset, end: offset };
  while (TOOL_NAME.test(text.charAt(word.start - 1))) word.start--;
  while (word.end < lineEndAt(text, offset) && TOOL_NAME.test(text.charAt(word.end))) word.end++;
  return text.slice(word.start, word.end) === "-" ? undefined : word;
}

function unquoted(text: string, { start, end }: Range): Range {
  const quote = /["']/.exec(text.charAt(start))?.[0];
  if (!quote || start === end) return { start, end };
  return { start: start + 1, end: end - start > 1 && text.charAt(end - 1) === quote ? end - 1 : end };
}
