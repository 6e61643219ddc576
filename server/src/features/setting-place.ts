// While a line is being typed it is not valid YAML, so the cursor's place is found by a scan of its own.
import schema from "../../schemas/front-matter.schema.json" with { type: "json" };
import { roleFile } from "../formats/index.ts";
import { findFrontMatter } from "../formats/role-file/front-matter.ts";
import { type SchemaNode, shapeOf } from "../formats/role-file/settings-check.ts";
import type { Range } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";

export interface SettingPlace {
  /** The keys that lead here. */
  path: string[];
  /** What the schema allows under those keys. */
  shape: SchemaNode;
  isKey: boolean;
  /** The key or value around the cursor, with its quotes. */
  word: Range;
}

const TOKEN =
  /(?<![^ \t])#.*|"(?:[^"\\]|\\.)*"?|'[^']*'?|[[\]{},]|:(?=\s|$)|[^\s"'[\]{},](?:[^[\]{},:#]|:(?=\S)|(?<=\S)#)*/g;

/** Undefined outside a role file's front matter, in a comment, and under a key that we do not know. */
export function settingPlaceAt({ file: { text }, format }: Analysis, offset: number): SettingPlace | undefined {
  const content = format === roleFile ? settingsRange(text) : undefined;
  if (!content || offset < content.start || offset >= content.end) return undefined;
  const place = yamlPlaceAt(text, content, offset);
  const shape = place?.path.reduce<SchemaNode | undefined>((outer, key) => outer && shapeOf(outer, key), schema);
  return place && shape && { ...place, shape };
}

/** Undefined in a comment. */
export function yamlPlaceAt(text: string, content: Range, offset: number): Omit<SettingPlace, "shape"> | undefined {
  const blocks: { key: string; indent: number }[] = [];
  const flows: { isList: boolean; key?: string }[] = [];
  const lines = text.slice(content.start, offset).split(/\r\n?|\n/);
  let isKey = true;
  let word = "";
  for (const [index, line] of lines.entries()) {
    if (index < lines.length - 1 && /^\s*(?:#|$)/.test(line)) continue;
    const [margin = "", blanks = "", dash] = /^(\s*)(- +)?/.exec(line) ?? [];
    // A bracket that was left open does not reach past the next top-level key.
    if (/^\p{L}/u.test(line)) flows.length = 0;
    if (flows.length === 0) {
      // A list may stand at its key's own depth.
      while ((blocks.at(-1)?.indent ?? -1) >= blanks.length + (dash ? 1 : 0)) blocks.pop();
      isKey = !dash;
    }
    word = "";
    for (const [token] of line.slice(margin.length).matchAll(TOKEN)) {
      const flow = flows.at(-1);
      if (token.startsWith("#") && index === lines.length - 1) return undefined;
      if (token === ":" && isKey) {
        const key = word.trim().replace(/^["']|["']$/g, "");
        if (flow) flow.key = key;
        else blocks.push({ key, indent: blanks.length });
        isKey = false;
      } else if (token === "[" || token === "{") {
        flows.push({ isList: token === "[" });
        isKey = token === "{";
      } else if (token === "]" || token === "}") flows.pop();
      else if (token === "," && flow) [flow.key, isKey] = [undefined, !flow.isList];
      word = /^[[\]{},:]$/.test(token) ? "" : token;
    }
  }

  const path = [...blocks, ...flows].flatMap(({ key }) => key ?? []);
  const rest = /^[^\r\n[\]{},:#]*/.exec(text.slice(offset, content.end))?.[0].trimEnd() ?? "";
  return { path, isKey, word: { start: offset - word.length, end: offset + rest.length } };
}

/** A key with no colon yet is no part of the front matter for the reader, but that is when help is wanted. */
function settingsRange(text: string): Range | undefined {
  const [, opening, typed] = /^(---\r?\n)([a-z]*\r?\n(?=---)|[a-z]+$)/.exec(text) ?? [];
  const block = findFrontMatter(text);
  const content = opening && typed ? { start: opening.length, end: opening.length + typed.length } : block?.content;
  // One that is typed from the top down has no closing rule yet, and reaches to the end of the file.
  const isBeingTyped = content && !block?.isClosed && /^[a-z]*$/.test(text.slice(content.end));
  return isBeingTyped ? { start: content.start, end: text.length + 1 } : content;
}
