// The keys that a Python class reads from its YAML files. The code is only searched as text, and never run.
import { addToList } from "../../language/lists.ts";
import { positionFinder } from "../../language/positions.ts";
import { remember } from "../../language/remember.ts";
import type { SourceFile } from "../../language/span.ts";
import { folderOf } from "../paths.ts";
import type { MemberKind } from "./crew.ts";

/** `self.tasks_config["key"]`, or `self.tasks_config["key"]["setting"]`. */
export interface KeyRead {
  key: string;
  setting?: string;
  line: number;
  /** CrewAI itself comes to this line whenever it builds the crew. */
  isCertain: boolean;
}

/** One YAML file, as one class uses it. */
export interface ConfigUse {
  kind: MemberKind;
  yamlPath: string;
  className: string;
  python: SourceFile;
  reads: KeyRead[];
}

interface PythonLine {
  start: number;
  indent: number;
  text: string;
  /** The line that opens the block in which this one stands. */
  parent?: PythonLine;
  decorators: string[];
}

const COMMENT_OR_STRING =
  /#.*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:[^"\\\n]|\\.){0,2000}"?|'(?:[^'\\\n]|\\.){0,2000}'?/g;
const KEY = String.raw`\[\s*["']([\w -]+)["']\s*\]`;
/** Code that takes the loading of the files out of CrewAI's hands. */
const OWN_LOADING =
  /\bbase_directory\s*=|\bdef load_(?:configurations|yaml)\b|\boriginal_\w+_config_path\s*=|\bsetattr\(/;

export const configUsesIn = remember((python: SourceFile): ConfigUse[] => {
  if (!/(?:agents|tasks)_config/.test(python.text)) return [];
  const code = python.text.replace(COMMENT_OR_STRING, withoutProse);
  if (OWN_LOADING.test(code)) return [];
  const classes = new Map<PythonLine, PythonLine[]>();
  for (const line of linesOf(code)) {
    const owner = blocksAround(line).find(({ text }) => text.startsWith("class "));
    if (owner) addToList(classes, owner, line);
  }
  const positionOf = positionFinder(code);
  return [...classes].flatMap(([header, body]) =>
    (["agents", "tasks"] as const).flatMap((kind): ConfigUse[] => {
      const path = configPath(kind, header, body);
      if (path === undefined) return [];
      const reads = readsOf(kind, header, body, (offset) => positionOf(offset).line);
      const className = /\w+/.exec(header.text.slice("class ".length))?.[0] ?? "";
      return [{ kind, yamlPath: resolve(folderOf(python.path), path), className, python, reads }];
    }),
  );
});

/** Keeps the strings that may be a key or a path, and every offset. */
function withoutProse(found: string): string {
  if (/^(["'])[\w ./-]*\1$/.test(found)) return found;
  const blank = found.replace(/[^\r\n]/g, " ");
  return found.startsWith("#") || found.length < 2 ? blank : `(${blank.slice(1, -1)})`;
}

/** Logical lines: what stands in brackets or after a backslash goes on the line that opened it. */
function linesOf(code: string): PythonLine[] {
  const lines: PythonLine[] = [];
  let decorators: string[] = [];
  let from = 0;
  let depth = 0;
  for (const { 0: sign, index } of code.matchAll(/[()[\]{}]|\\\r?\n|\n|$/g)) {
    if (sign !== "" && "([{".includes(sign)) depth++;
    else if (sign !== "" && ")]}".includes(sign)) depth = Math.max(0, depth - 1);
    if (sign !== "" && (sign !== "\n" || depth > 0)) continue;
    const indent = code.slice(from, index).search(/\S/);
    if (indent >= 0) {
      const text = code.slice(from + indent, index).trimEnd();
      let parent = lines.at(-1);
      while (parent && parent.indent >= indent) parent = parent.parent;
      if (text.startsWith("@")) decorators.push(/^@(?:\w+\.)*(\w*)/.exec(text)?.[1] ?? "");
      else {
        lines.push({ start: from + indent, indent, text, parent, decorators });
        decorators = [];
      }
    }
    from = index + 1;
  }
  return lines;
}

/** Nearest first. */
function blocksAround(line: PythonLine): PythonLine[] {
  const blocks: PythonLine[] = [];
  for (let block = line.parent; block; block = block.parent) blocks.push(block);
  return blocks;
}

/** From the folder of the Python file. Undefined where only running the code would tell what the config holds. */
function configPath(kind: MemberKind, header: PythonLine, body: PythonLine[]): string | undefined {
  const assignment = new RegExp(String.raw`^(?:\w+\.)?${kind}_config\s*(?::[^=]*)?=(?!=)\s*([\s\S]*)`);
  const changed = new RegExp(
    String.raw`\b${kind}_config\s*(?:\|=|\.(?:update|setdefault)\(|\[[^"'\]]{0,80}\]\s*=(?!=)|,[\w\s.,]{1,80}=\s)|,\s*self\.${kind}_config\s*=(?!=)`,
  );
  if (body.some(({ text }) => changed.test(text))) return undefined;
  const [only, second] = body.filter(({ text }) => assignment.test(text));
  const isCrewBase = header.decorators.includes("CrewBase");
  // A base class may set the path.
  if (!only) return isCrewBase && !/\((?!\s*(?:object)?\s*\))/.test(header.text) ? `config/${kind}.yaml` : undefined;
  if (second || isCrewBase !== (only.parent === header)) return undefined;
  const value = assignment.exec(only.text)?.[1] ?? "";
  const literal = isCrewBase ? /^["']([\w.][\w ./-]*)["']$/ : /^[\w.]+\(["']([\w.][\w ./-]*\.ya?ml)["']\)$/;
  return literal.exec(value)?.[1];
}

function readsOf(
  kind: MemberKind,
  header: PythonLine,
  body: PythonLine[],
  lineAt: (offset: number) => number,
): KeyRead[] {
  const read = new RegExp(String.raw`\bself\.${kind}_config\)?${KEY}(?:\s*${KEY})?`, "g");
  const whole = body.map(({ text }) => text).join("\n");
  const optional = optionalKeys(whole);
  const called = new Set(Array.from(whole.matchAll(/\bself\.(\w+)/g), ([, name]) => name));
  return body.flatMap((line) => {
    const matches = [...line.text.matchAll(read)];
    if (matches.length === 0) return [];
    const blocks = [line, ...blocksAround(line)];
    const inClass = blocks.slice(0, blocks.indexOf(header));
    const method = inClass.at(-1);
    const name = /^(?:async )?def (\w+)/.exec(method?.text ?? "")?.[1];
    const isBuilt = method?.decorators.some((each) => ["agent", "task", "crew"].includes(each)) === true;
    const isCrewBase = header.decorators.includes("CrewBase");
    // A method is often put out of use by taking its decorator away.
    if (isCrewBase && !isBuilt && !called.has(name)) return [];
    if (inClass.some(({ text }) => /^try\b|^with .*\bsuppress\(/.test(text))) return [];
    const isConditional = inClass.some(({ text }) => /\b(?:if|elif|else|for|while|case|except|lambda)\b/.test(text));
    const isCertain = isCrewBase && isBuilt && !isConditional;
    return matches.flatMap(({ 1: key = "", 2: setting, index }): KeyRead[] => {
      if (optional.has(key)) return [];
      const needed = setting !== undefined && optional.has(setting) ? undefined : setting;
      return [{ key, setting: needed, line: lineAt(line.start + index), isCertain }];
    });
  });
}

/** The keys that the class asks about before it reads them, or supplies itself. */
function optionalKeys(code: string): Set<string | undefined> {
  const asked = /["']([\w -]+)["']\s+(?:not\s+)?in\b|\.(?:get|setdefault)\(\s*["']([\w -]+)["']/g;
  const supplied = new RegExp(String.raw`${KEY}\s*=(?!=)`, "g");
  return new Set([...code.matchAll(asked), ...code.matchAll(supplied)].map(([, first, second]) => first ?? second));
}

function resolve(folder: string, path: string): string {
  return path
    .split("/")
    .filter((step) => step !== "" && step !== ".")
    .reduce((resolved, step) => (step === ".." ? folderOf(resolved) : `${resolved}/${step}`), folder);
}
