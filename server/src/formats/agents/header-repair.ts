// Works out what the author of a broken front matter meant, from its lines alone.
import { type Edit, editOf, type Range, type SourceFile } from "../../language/span.ts";
import { spellScalar } from "../data/scalar-passage.ts";
import { readYaml } from "../data/yaml.ts";

/** A key with all the lines of its value. */
interface Chunk extends Range {
  key: string;
}

const AGENT_KEYS = "name|description|tools|disallowedTools|allowed-tools|model|color|permissionMode|handoffs|agents";
const AGENT_KEY = new RegExp(`^(?:${AGENT_KEYS})$`);
const KEY = /^([a-z][\w-]*):(?=\s|$)/;
/** Turns of a sample dialogue in a description. */
const SPEAKER = /^(?:user|assistant|context|commentary|examples?)$/;
/** A formatter takes a header for a heading, and puts it on one line. */
const FLATTENED = /^\s*#+ (?=name: .* description: )/;
const MOST_CHUNKS = 200;

/** Where the settings stop and the prompt begins. It is the end of `content` when all of that is settings. */
export function headerEnd(text: string, content: Range, hasClosing: boolean): number {
  const block = text.slice(content.start, content.end);
  const chunks = chunksOf(block);
  const seen = new Set<string>();
  // A key that comes a second time is more likely a sample in the prompt.
  const last = chunks.filter(({ key }) => AGENT_KEY.test(key) && !seen.has(key) && seen.add(key)).at(-1);
  if (!last) return hasClosing && chunks.length > 0 ? content.end : content.start + flattenedLength(block);

  let inExample = false;
  let isAfterBlank = false;
  let inDescription = false;
  let end = last.start;
  for (const { 0: whole, 1: line = "", index } of block.slice(last.start).matchAll(/(.*)(?:\r\n?|\n)?/g)) {
    const key = inExample ? undefined : keyOf(line);
    if (key) inDescription = key === "description";
    const isSetting = key !== undefined || /^(?:\s|$|- |[\]}])/.test(line);
    const goesOn =
      inDescription && (inExample || /^(?:<|examples?\b)/i.test(line) || !(isAfterBlank || line[0] === "#"));
    const isComment = hasClosing && line[0] === "#" && !isAfterBlank;
    if (!isSetting && !goesOn && !isComment)
      return hasClosing && !hasPrompt(text, content) ? content.end : content.start + end;
    inExample = isInExample(line, inExample);
    isAfterBlank = line.trim() === "";
    if (!isAfterBlank) end = last.start + index + whole.length;
  }
  return hasClosing ? content.end : content.start + end;
}

/** Whether the lines above a `---` hold headings or are all that the file says, as a prompt's would be. */
function hasPrompt(text: string, content: Range): boolean {
  const block = text.slice(content.start, content.end);
  return /(?:^|\n)[ \t]*\r?\n(?:#{1,6} |\p{Lu})/u.test(block) && !/<\/example>\s*$/.test(block);
}

function flattenedLength(block: string): number {
  return FLATTENED.test(block) ? (/^\s*.*(?:\r\n?|\n)?/.exec(block)?.[0].length ?? 0) : 0;
}

function keyOf(line: string): string | undefined {
  const key = KEY.exec(line)?.[1];
  return key === undefined || SPEAKER.test(key) ? undefined : key;
}

function isInExample(line: string, wasInside: boolean): boolean {
  const opens = line.lastIndexOf("<example>") - line.lastIndexOf("</example>");
  return opens === 0 ? wasInside : opens > 0;
}

function chunksOf(block: string): Chunk[] {
  const chunks: Chunk[] = [];
  let inExample = false;
  for (const { 0: line, index } of block.matchAll(/.+/g)) {
    const key = keyOf(line);
    const last = chunks.at(-1);
    const end = index + line.trimEnd().length;
    if (key && (!inExample || AGENT_KEY.test(key))) {
      chunks.push({ key, start: index, end });
      inExample = false;
    } else if (last && !/^(?:#|\s*$)/.test(line)) last.end = end;
    inExample = isInExample(line, inExample);
  }
  return chunks;
}

/** Rewrites each value that is not valid YAML as the text that it was meant to be. */
export function repairValues(file: SourceFile, content: Range): Edit[] {
  const block = file.text.slice(content.start, content.end);
  if (FLATTENED.test(block)) {
    const pairs = block
      .replace(FLATTENED, "")
      .trim()
      .split(new RegExp(` (?=(?:${AGENT_KEYS}): )`));
    const lines = pairs.map((pair) => pair.replace(/(?<=: ).*/, spellScalar));
    return [editOf(file, content.start, content.start + block.trimEnd().length, lines.join("\n"))];
  }
  return chunksOf(block)
    .slice(0, MOST_CHUNKS)
    .flatMap(({ key, start, end }) => {
      const range = { start: content.start + start, end: content.start + end };
      const { root, error } = readYaml(file, range);
      if (!error && root?.kind === "dictionary" && root.entries.length === 1) return [];
      const valueStart = range.start + key.length + 1;
      const value = respelled(key, file.text.slice(valueStart, range.end));
      return value === undefined ? [] : [editOf(file, valueStart, range.end, value)];
    });
}

function respelled(key: string, written: string): string | undefined {
  const isList = /^\s*(?:\[|- )/.test(written) && key !== "description";
  if (isList) return /^\s*\[[^\]]*$/.test(written) ? `${written}]` : spacedOut(written);
  if (key === "handoffs" || (key !== "description" && /^[ \t]*[\r\n]/.test(written))) return spacedOut(written);
  const value = written.trim().replace(/^[|>][-+\d]*[ \t]*(?:\r\n?|\n)/, "");
  const lines = unquoted(value).split(/\r\n?|\n/);
  if (lines.length === 1) return ` ${JSON.stringify(unquoted(value).replaceAll("\\n", "\n"))}`;
  const margin = lines
    .slice(1)
    .reduce((least, line) => (/\S/.test(line) ? Math.min(least, line.search(/\S/)) : least), 99);
  const text = lines.map((line, index) => (index === 0 ? line.trimStart() : line.slice(margin))).join("\n");
  return ` |-\n${text
    .replaceAll("\\n", "\n")
    .trimStart()
    .replace(/^(?=.)/gm, "  ")}`;
}

/** Without the quotes that were meant to hold all of it. Those of `"Rye" or "oat"` are part of the text. */
function unquoted(value: string): string {
  const quote = value.charAt(0);
  if (quote !== '"' && quote !== "'") return value;
  if (!value.includes(quote, 1)) return value.slice(1);
  const isWhole = value.endsWith(quote) && !new RegExp(`^${quote}[^${quote}]*\\S${quote}[\\s,]`).test(value);
  return isWhole ? value.slice(1, -1).replaceAll(`\\${quote}`, quote) : value;
}

function spacedOut(written: string): string | undefined {
  const spaced = written.replace(/\r\n?/g, "\n").replace(/(?<=\n)\t+/g, (tabs) => "  ".repeat(tabs.length));
  return /[\r\n]\t/.test(written) ? spaced : undefined;
}
