import { nameKey } from "../../language/names.ts";
import { contains, type Edit, editOf, type SourceFile, type Span } from "../../language/span.ts";
import type { Named } from "../../model/settings.ts";
import { scalarPassage, spellScalar } from "../data/scalar-passage.ts";
import {
  type Dictionary,
  type Entry,
  entriesOf,
  entryOf,
  isNull,
  nameOf,
  type Scalar,
  type Value,
} from "../data/tree.ts";
import { append, columnAt, remove, replaceValue } from "../data/tree-edits.ts";
import { type FrontMatter, findFrontMatter } from "./front-matter.ts";
import { readFrontMatter } from "./settings.ts";

export type SettingChange =
  | { kind: "keep"; name: string; on: boolean }
  | { kind: "approve"; role: string; on: boolean }
  | { kind: "input"; name: string; description?: string; default?: string };

/** A front matter that is sound enough to edit. Both parts are absent where there is none yet. */
interface EditableSettings {
  file: SourceFile;
  block?: FrontMatter;
  root?: Dictionary;
}

/**
 * The edits that make a change, or none if it is made already. Undefined when the front matter is broken, or when
 * the setting is shared through an anchor, so that the change would show elsewhere too.
 */
export function spellSetting(file: SourceFile, change: SettingChange): Edit[] | undefined {
  const block = findFrontMatter(file.text);
  const { root, error } = block ? readFrontMatter(file, block) : {};
  if (error || block?.isClosed === false || (root && root.kind !== "dictionary" && !isNull(root))) return undefined;
  const target = { file, block, root: root?.kind === "dictionary" ? root : undefined };

  if (change.kind === "keep") return change.on ? addKept(target, change.name) : removeKept(target, change.name);
  if (change.kind === "approve") {
    if (change.on) return setSettings(target, "roles", change.role, [["approve", "true"]]);
    return removeApproval(target, change.role);
  }
  const values = (["description", "default"] as const).flatMap((key): WrittenSetting[] => {
    const text = change[key];
    return text === undefined
      ? []
      : [[key, /^(?:0|[1-9]\d{0,14})$/.test(text) && key === "default" ? text : spellScalar(text)]];
  });
  return setSettings(target, "inputs", change.name, values);
}

/** Puts `text` in place of a name in the front matter, or of one part of `Role.Field`, with quotes where YAML needs them. */
export function spellName(file: SourceFile, name: Named, text: string): Edit[] {
  const block = findFrontMatter(file.text);
  const scalar = block && scalarAround(readFrontMatter(file, block).root, name.span);
  if (!scalar) return [{ span: name.span, text }];
  const passage = scalarPassage(file, scalar);
  const offsets = Array.from({ length: passage.text.length }, (_, at) => passage.locate({ start: at, end: at }).start);
  const indexOf = (offset: number): number => offsets.filter((each) => each < offset).length;
  return passage.replace({ start: indexOf(name.span.start), end: indexOf(name.span.end) }, text);
}

function scalarAround(value: Value | undefined, span: Span): Scalar | undefined {
  if (!value || !contains(value.span, span)) return undefined;
  if (value.kind === "scalar") return value;
  const inner = value.kind === "list" ? value.items : value.entries.flatMap((entry) => [entry.key, entry.value]);
  return scalarAround(
    inner.find((each) => contains(each.span, span)),
    span,
  );
}

function isNamed(value: Value, name: string): boolean {
  return value.kind === "scalar" && nameKey(nameOf(value).text) === nameKey(name);
}

function addKept(target: EditableSettings, name: string): Edit[] | undefined {
  const { file } = target;
  const entry = entryOf(target.root, "keep");
  const item = spellScalar(name);
  if (!entry) return [addTopLevel(target, `keep: [${item}]`)];
  const { value } = entry;
  if ((value.kind === "list" ? value.items : [value]).some((each) => isNamed(each, name))) return [];
  if (value.isShared || value.kind === "dictionary") return undefined;
  if (value.kind === "list") return [append(file, value, item)];
  return [replaceValue(file, entry, isNull(value) ? `[${item}]` : `[${spellScalar(nameOf(value).text)}, ${item}]`)];
}

function removeKept(target: EditableSettings, name: string): Edit[] | undefined {
  const entry = entryOf(target.root, "keep");
  if (!entry) return [];
  const { value } = entry;
  const items = value.kind === "list" ? value.items : [value];
  const index = items.findIndex((item) => isNamed(item, name));
  if (index < 0) return [];
  if (value.isShared) return undefined;
  return value.kind === "list" && items.length > 1 ? remove(target.file, value, index) : removeEntry(target, [entry]);
}

function removeApproval(target: EditableSettings, name: string): Edit[] | undefined {
  const roles = entryOf(target.root, "roles");
  const role = entriesOf(roles?.value).findLast((entry) => isNamed(entry.key, name));
  const approve = entryOf(role?.value, "approve");
  if (!roles || !role || !approve) return [];
  if (roles.value.isShared || role.value.isShared || !contains(role.value.span, approve.key.span)) return undefined;
  return removeEntry(target, [roles, role, approve]);
}

/** Removes the last entry of `path`, and with it whatever that would leave empty. */
function removeEntry(target: EditableSettings, path: Entry[]): Edit[] {
  const { file, block, root } = target;
  const entry = path.at(-1);
  const parent = path.at(-2)?.value ?? root;
  if (!block || !entry || parent?.kind !== "dictionary") return [];
  if (parent.entries.length === 1) {
    if (path.length > 1) return removeEntry(target, path.slice(0, -1));
    const hasComment = /(?:^|\s)#/.test(file.text.slice(block.content.start, block.content.end));
    if (!hasComment) return [editOf(file, block.opening.start, block.bodyStart, "")];
    // Comments alone could be taken for headings, so an empty setting stays to mark them as front matter.
    const [edit] = remove(file, parent, 0);
    return edit ? [{ ...edit, text: edit.text + editOf(file, 0, 0, "keep: []\n").text }] : [];
  }
  return remove(file, parent, parent.entries.indexOf(entry));
}

type WrittenSetting = [key: string, written: string];

function setSettings(
  target: EditableSettings,
  section: string,
  name: string,
  values: WrittenSetting[],
): Edit[] | undefined {
  const { file, root } = target;
  const group = entryOf(root, section);
  const members = entriesOf(group?.value);
  const step = indentStep(target);
  const inFlow = root?.isFlow || (group?.value.kind === "dictionary" && group.value.isFlow);
  const isBlock = !inFlow && members.some(({ value }) => value.kind === "dictionary" && !value.isFlow);
  const pairs = values.map(([key, written]) => `${key}: ${written}`);
  const flow = pairs.length > 0 ? `{ ${pairs.join(", ")} }` : inFlow ? "{}" : "";
  const settings = isBlock ? pairs.map((pair) => `\n${step}${pair}`).join("") : flow;
  const member = `${spellScalar(name)}:${isBlock || settings === "" ? "" : " "}${settings}`;
  const below = inFlow ? `{ ${member} }` : `\n${step}${member}`;

  if (!group) return [addTopLevel(target, `${section}:${inFlow ? " " : ""}${below}`)];
  if (isNull(group.value)) return [replaceValue(file, group, below)];
  if (group.value.kind !== "dictionary" || group.value.isShared) return undefined;
  const own = members.findLast((entry) => isNamed(entry.key, name));
  if (!own) return [append(file, group.value, member)];
  if (pairs.length === 0) return [];
  if (isNull(own.value)) return [replaceValue(file, own, settings)];
  return own.value.kind === "dictionary" ? updateSettings(file, own.value, values) : undefined;
}

function updateSettings(file: SourceFile, settings: Dictionary, values: WrittenSetting[]): Edit[] | undefined {
  const edits: Edit[] = [];
  const added: string[] = [];
  for (const [key, written] of values) {
    const entry = entryOf(settings, key);
    if (entry && file.text.slice(entry.value.span.start, entry.value.span.end) === written) continue;
    if (entry && contains(settings.span, entry.key.span)) edits.push(replaceValue(file, entry, written));
    else added.push(`${key}: ${written}`);
  }
  if (added.length > 0) edits.push(append(file, settings, added.join(settings.isFlow ? ", " : "\n")));
  return settings.isShared && edits.length > 0 ? undefined : edits;
}

function addTopLevel({ file, block, root }: EditableSettings, lines: string): Edit {
  if (root) return append(file, root, lines);
  if (block) return editOf(file, block.content.end, block.content.end, `${lines}\n`);
  return editOf(file, 0, 0, `---\n${lines}\n---\n`);
}

function indentStep({ file, root }: EditableSettings): string {
  const nested = entriesOf(root).find(({ value }) => value.kind === "dictionary" && !value.isFlow);
  const width = nested ? columnAt(file.text, nested.value.span.start) - columnAt(file.text, nested.key.span.start) : 2;
  return " ".repeat(Math.max(1, width));
}
