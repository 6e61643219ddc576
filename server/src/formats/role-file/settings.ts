import { t } from "@vscode/l10n";
import { editOf, type SourceFile } from "../../language/span.ts";
import type { Problem, Report } from "../../model/chain.ts";
import { type InputSettings, type Named, noSettings, type RoleSettings, type Settings } from "../../model/settings.ts";
import type { Budget, Effort, InputType, ToolPermission } from "../../protocol.ts";
import {
  type Entry,
  entriesOf,
  filled,
  isNull,
  nameOf,
  plainValue,
  refusedForLength,
  scalarsOf,
  type Tree,
  type Value,
  valueAt,
} from "../data/tree.ts";
import { readYaml } from "../data/yaml.ts";
import { type FrontMatter, findFrontMatter, isOfOtherTool } from "./front-matter.ts";
import { checkSettings } from "./settings-check.ts";

/** Reads the front matter of a role file. Whatever is left out of the settings has a problem that says so. */
export function readSettings(file: SourceFile): { settings: Settings; problems: Problem[]; bodyStart: number } {
  const block = findFrontMatter(file.text);
  if (!block) return { settings: noSettings(), problems: [], bodyStart: 0 };
  // Its `model` is that tool's name for one, and nothing else in it bears on a run.
  if (isOfOtherTool(file.text, block)) return { settings: noSettings(), problems: [], bodyStart: block.bodyStart };

  const { root, error } = readFrontMatter(file, block);
  const checked = root?.kind === "dictionary" ? checkSettings(file, root) : undefined;
  const settings = settingsOf(checked?.valid);
  const reports: Report[] = block.isClosed ? [] : [unclosed(file, block)];
  if (error) {
    const message = t("The front matter cannot be read, so its settings would be lost. {0}.", error.reason);
    reports.push({ span: error.span, message, blocksRun: true });
  } else if (checked) {
    reports.push(...checked.reports, ...singleModeConflicts(settings));
  } else if (root && !isNull(root)) {
    const message = t('The front matter must hold settings, each written as "key: value".');
    reports.push({ span: root.span, message, blocksRun: true });
  }
  const problems = reports.map((report) => ({ ...report, rule: "invalid-front-matter" }));
  return { settings, problems, bodyStart: block.bodyStart };
}

export function readFrontMatter(file: SourceFile, block: FrontMatter): Tree {
  const refusal = refusedForLength(block.content.end - block.content.start, { file: file.path, ...block.opening });
  if (refusal) return refusal;
  // Text pasted from a chat is often indented with no-break spaces.
  return readYaml({ ...file, text: file.text.slice(0, block.content.end).replaceAll("\u00a0", " ") }, block.content);
}

/** The keys of a role that need a request of its own, which `mode: single` does not make. */
function keysBeyondSingleMode(role: RoleSettings): Named[] {
  const inForce: Record<string, unknown> = {
    model: role.model,
    effort: role.effort,
    receives: role.receives,
    approve: role.approve,
    verify: role.verify,
    returns_to: role.returnsTo,
    tools: role.tools?.some((tool) => tool.permission !== "block"),
    agent: role.agent,
  };
  return role.keys.filter((key) => inForce[key.text]);
}

/** Whether one request for the whole prompt can honour every role's settings. */
export function fitsSingleMode(settings: Settings): boolean {
  return settings.roles.every((role) => keysBeyondSingleMode(role).length === 0);
}

function singleModeConflicts(settings: Settings): Report[] {
  if (settings.mode !== "single") return [];
  return settings.roles.flatMap(keysBeyondSingleMode).map(({ text, span }) => ({
    span,
    message: t('"{0}" needs a request for each role, and "mode: single" makes only one. Remove one of the two.', text),
    blocksRun: true,
  }));
}

function unclosed(file: SourceFile, block: FrontMatter): Report {
  const at = block.content.end;
  const edits = [editOf(file, at, at, /[\r\n]/.test(file.text.charAt(at - 1)) ? "---\n" : "\n---\n")];
  return {
    span: { file: file.path, ...block.opening },
    message: t("The front matter is not closed. Put a line of --- below the last setting."),
    fixes: [{ title: t("Close the front matter"), safety: "safe", intents: [{ kind: "edit", edits }] }],
    blocksRun: true,
  };
}

// The values below have passed the schema, which is what makes their casts true.
function settingsOf(valid: Value | undefined): Settings {
  const budget = valueAt(valid, "budget");
  return {
    name: textOf(valid, "name"),
    description: textOf(valid, "description"),
    model: textOf(valid, "model"),
    mode: textOf(valid, "mode") as Settings["mode"],
    budget: budget && (plainValue(budget) as Budget),
    inputs: entriesOf(valueAt(valid, "inputs")).map(inputOf),
    keep: namesOf(valid, "keep") ?? [],
    roles: entriesOf(valueAt(valid, "roles")).map(roleOf),
  };
}

function inputOf({ key, value }: Entry): InputSettings {
  const initial = valueAt(value, "default");
  return {
    name: nameOf(key),
    type: textOf(value, "type") as InputType | undefined,
    description: textOf(value, "description"),
    default: initial?.kind === "scalar" ? initial.text : undefined,
    untrusted: flagOf(value, "untrusted"),
  };
}

function roleOf({ key, value }: Entry): RoleSettings {
  const tools = valueAt(value, "tools");
  return {
    name: nameOf(key),
    keys: entriesOf(value).map((entry) => nameOf(entry.key)),
    model: textOf(value, "model"),
    effort: textOf(value, "effort") as Effort | undefined,
    receives: namesOf(value, "receives"),
    keep: namesOf(value, "keep"),
    approve: flagOf(value, "approve"),
    verify: flagOf(value, "verify") ?? namesOf(value, "verify"),
    returnsTo: namesOf(value, "returns_to")?.[0],
    tools: tools && toolsOf(tools),
    agent: textOf(value, "agent"),
  };
}

function toolsOf(tools: Value): RoleSettings["tools"] {
  if (tools.kind === "list") return scalarsOf(tools).map((name) => ({ name: nameOf(name), permission: "ask" }));
  return entriesOf(tools).map(({ key, value }) => ({
    name: nameOf(key),
    permission: plainValue(value) as ToolPermission,
  }));
}

function textOf(parent: Value | undefined, key: string): string | undefined {
  return filled(valueAt(parent, key))?.text.trim();
}

function flagOf(parent: Value, key: string): boolean | undefined {
  const flag = filled(valueAt(parent, key))?.value;
  return typeof flag === "boolean" ? flag : undefined;
}

function namesOf(parent: Value | undefined, key: string): Named[] | undefined {
  const names = valueAt(parent, key);
  return names && scalarsOf(names).map(nameOf);
}
