import type { Range } from "../../language/span.ts";
import { nextLineAt } from "../data/tree-edits.ts";

export interface FrontMatter {
  /** The opening `---`. */
  opening: Range;
  /** The lines between the two rules. Without a closing one, the lines that look like settings. */
  content: Range;
  isClosed: boolean;
  bodyStart: number;
}

const OUR_KEY = /^["']?(?:name|description|model|mode|inputs|keep|roles|budget)["']?[ \t]*:/m;
const SAFEGUARD = /^(?:keep|roles):|\b(?:approve|untrusted|verify):[ \t]*true\b/m;
const OTHER_KEY =
  /^(?:allowed[-_]tools|argument-hint|disable-model-invocation|user-invocable|when_to_use|permissionMode|handoffs|applyTo|alwaysApply|color|subtask):|^mode: *(?:agent|ask|edit|primary|subagent|all)\b|^tools:(?![\s\S]*\b(?:allow|ask|block)\b)/m;
/** A capital opens prose, as in "Task:", unless it is a slip in one of our own keys. */
const IS_KEY_LINE = /^[ \t]*["']?(?:[\p{Ll}_$][\p{L}\p{N}_.$-]*|Keep|Roles(?=:\s*$)|Inputs(?=:\s*$))["']?[ \t]*:/u;
/** A line that goes on from a key: indented, an item, or the end of a flow collection. */
const INNER_LINE = /^(?:[ \t]|- |[\]}])/;

/** Finds the front matter of a prompt. A `---` rule above prose or a role header opens none. */
export function findFrontMatter(text: string): FrontMatter | undefined {
  const opening = /^(\s*)---[ \t\u00a0]*(?:\r\n?|\n)/.exec(text);
  if (!opening) return undefined;
  const start = opening[0].length;
  const rule = { start: opening[1]?.length ?? 0, end: (opening[1]?.length ?? 0) + 3 };
  const rest = text.slice(start).replaceAll("\u00a0", " ");
  const closing = /^(?:---|\.\.\.)[ \t]*$/m.exec(rest);
  const block = rest.slice(0, closing?.index);
  const settings = block.slice(0, settingsLength(block));

  if (closing && isSettings(block, settings)) {
    const end = start + closing.index;
    return { opening: rule, content: { start, end }, isClosed: true, bodyStart: nextLineAt(text, end) };
  }
  if (!OUR_KEY.test(settings)) return undefined;
  const end = start + settings.length;
  return { opening: rule, content: { start, end }, isClosed: false, bodyStart: end };
}

/** Whether it has the keys of a command, a skill or an agent, and none of a chain's safeguards. */
export function isOfOtherTool(text: string, { content }: FrontMatter): boolean {
  const block = text.slice(content.start, content.end);
  return OTHER_KEY.test(block) && !SAFEGUARD.test(block) && !/^budget:|^inputs:[ \t]*\r?\n\s+[^\s-]/m.test(block);
}

function isSettings(block: string, settings: string): boolean {
  if (SAFEGUARD.test(block)) return true;
  const rest = block.slice(settings.length);
  // Below the last key, a heading is the prompt itself, and the rule after it closes nothing.
  if (/^##+ /m.test(rest) && /^[^#\s]/m.test(rest)) return false;
  if (settings !== "") return OUR_KEY.test(block) || !/^[^#\s](?![^\s:]*:)/m.test(rest);
  // With no key, `# a remark` is a comment and `# A title` is a heading.
  return block.split(/\r\n?|\n/).every((line) => /^\s*(?:$|# ?\p{Ll})/u.test(line));
}

/** The length of the opening lines that are shaped like YAML, up to the last that is no comment. */
function settingsLength(block: string): number {
  let length = 0;
  for (const { 0: line, index } of block.matchAll(/[^\r\n]+(?:\r\n?|\n)?/g)) {
    if (/^##+ /.test(line) && length === 0) break;
    if (/^\s*(?:#|$)/.test(line)) continue;
    if (!IS_KEY_LINE.test(line) && !(length > 0 && INNER_LINE.test(line))) break;
    length = index + line.length;
  }
  return length;
}
