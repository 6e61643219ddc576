import { t } from "@vscode/l10n";
import { spellScalar } from "../formats/data/scalar-passage.ts";
import { entriesOf, valueAt } from "../formats/data/tree.ts";
import { lineEndAt, lineStartAt } from "../formats/data/tree-edits.ts";
import { lastPartOf } from "../formats/project/catalogue.ts";
import { readBackslash } from "../formats/prompt/backslashes.ts";
import { findFrontMatter } from "../formats/role-file/front-matter.ts";
import { readFrontMatter } from "../formats/role-file/settings.ts";
import { nameKey } from "../language/names.ts";
import type { Range } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import { DIRECTIVE_PREFIX } from "../lint/directives.ts";
import { UNREADABLE_FILE } from "../lint/legibility.ts";
import type { Chain, Role } from "../model/chain.ts";
import { planChain } from "../plan/plan.ts";
import { rules } from "../rules/index.ts";
import { completeAgentSetting } from "./agent-settings/index.ts";
import { completeName } from "./name-completion.ts";
import { type SettingPlace, settingPlaceAt } from "./setting-place.ts";
import { fieldNamer, fieldsOf, isAt, usesOf } from "./symbols.ts";
import { completeTest } from "./test-completion.ts";

interface Suggestion {
  label: string;
  kind: "role" | "field" | "input" | "key" | "value" | "snippet";
  detail?: string;
  /** In Markdown. */
  documentation?: string;
}

export interface Completion extends Suggestion {
  range: Range;
  /** A snippet's text has tab stops. */
  text: string;
  /** Enter may as well be meant to end the line, so the editor must ask again at each key and guess no matches itself. */
  isProvisional?: boolean;
}

/** How far along the cursor's line to look, as a line may be a whole pasted document. */
const REACH = 200;
const RULE_LIST = new RegExp(`${DIRECTIVE_PREFIX}(?:next-line|file) +(?:[a-z][a-z-]*[, ]+)*((?:[a-z][a-z-]*)?)$`);

export function completionsAt(analysis: Analysis, offset: number): Completion[] {
  const { file, reading } = analysis;
  const ruleNames = completeRule(analysis, offset);
  if (ruleNames || !reading.chain.isNative)
    return sparingEnter(
      file.text,
      ruleNames ??
        completeTest(analysis, offset) ??
        completeAgentSetting(analysis, offset) ??
        completeName(analysis, offset),
    );
  const place = settingPlaceAt(analysis, offset);
  return place ? sparingEnter(file.text, completeSetting(analysis, place)) : completeSlot(analysis, offset);
}

/** Enter takes a suggestion, so at the end of a line only what continues the word is offered, and nothing once it is whole. */
function sparingEnter(text: string, completions: Completion[]): Completion[] {
  const [first] = completions;
  if (!first || first.kind === "key") return completions;
  const { start, end } = first.range;
  const typed = nameKey(text.slice(start, end));
  if (typed === "" || text.slice(end, lineEndAt(text, end)).trim() !== "") return completions;
  const namesOf = ({ label }: Completion): string[] => [label, lastPartOf(label)].map(nameKey);
  const begun = completions.filter((each) => namesOf(each).some((name) => name.startsWith(typed)));
  return begun.some(({ label }) => nameKey(label) === typed)
    ? []
    : begun.map((each) => ({ ...each, isProvisional: true }));
}

/** Undefined outside the list of a suppression comment. */
function completeRule({ file: { text } }: Analysis, offset: number): Completion[] | undefined {
  const { before, after } = around(text, offset);
  const typed = RULE_LIST.exec(before)?.[1];
  if (typed === undefined) return undefined;
  const range = {
    start: offset - typed.length,
    end: offset + (/^(?:-?[a-z])*/.exec(after)?.[0].length ?? 0),
  };
  return rules
    .filter(({ id }) => id !== UNREADABLE_FILE)
    .map(({ id, docs }) => ({ label: id, kind: "value", detail: docs().summary, range, text: id }));
}

function completeSlot({ file, reading: { chain } }: Analysis, offset: number): Completion[] {
  const { before, after } = around(file.text, offset);
  const [, braces, typed = ""] = /(\{\{?) ?([^{}"]*)$/.exec(before) ?? [];
  // A lone brace is more often JSON, unless the author writes slots that way.
  if (!braces || (braces === "{" && !hasLoneBraceSlot(file.text, chain))) return [];
  const lead = before.slice(0, before.lastIndexOf(braces));
  // Even there, one that opens a line or a JSON value may be followed by Enter.
  if (braces === "{" && typed === "" && /(?:^|[[,]|":)\s*$/.test(lead)) return [];
  if (lead.endsWith("\\{\\") || (braces === "{{" && lead.endsWith("\\") && readBackslash(lead, "") === "escape"))
    return [];

  // At the end of the name the closing braces are written anew, which leaves the cursor after them.
  const [whole = "", rest = "", padding = ""] = new RegExp(`^([^{}]*?)( ?)\\}{1,${braces.length}}`).exec(after) ?? [];
  const closing = rest === "" ? padding + "}".repeat(braces.length) : "";
  const range = { start: offset - typed.length, end: offset + (rest || whole).length };
  const index = chain.roles.findIndex(({ span }) => isAt(span, file.path, offset));
  const planned = planChain(chain, file).roles;
  const received = planned[index]?.receives;
  const isPassed = (role: Role, field: string): boolean => {
    const passed = received?.roles.find((each) => each.role === planned[chain.roles.indexOf(role)]?.name);
    return passed !== undefined && (passed.fields?.includes(field) ?? true);
  };
  // The half-typed name is itself read as a new input.
  const inputs = chain.inputs.filter(
    (input) =>
      input.settings || usesOf(chain, { kind: "input", input }).some(({ name }) => !isAt(name.span, file.path, offset)),
  );
  const fields = braces === "{{" ? fieldChoices(chain, chain.roles, typed.includes("."), isPassed) : [];
  return [...fields, ...inputChoices({ ...chain, inputs })].map((choice) => ({
    ...choice,
    range,
    text: choice.label + closing,
  }));
}

function around(text: string, offset: number): { before: string; after: string } {
  return {
    before: text.slice(Math.max(lineStartAt(text, offset), offset - REACH), offset),
    after: text.slice(offset, Math.min(lineEndAt(text, offset), offset + REACH)),
  };
}

function hasLoneBraceSlot(text: string, { references }: Chain): boolean {
  return references.some(({ slot }) => slot && /^\$?\{[^{]/.test(text.slice(slot.start, slot.end)));
}

function completeSetting(analysis: Analysis, place: SettingPlace): Completion[] {
  const { text } = analysis.file;
  const { isKey, word: range } = place;
  const choices = isKey ? keyChoices(analysis, place) : valueChoices(analysis.reading.chain, place);
  const prefix = text.charAt(range.start - 1) === ":" ? " " : "";
  const suffix = isKey && text.charAt(range.end) !== ":" ? ": " : "";
  return choices.map((choice) => {
    const written = choice.kind === "key" || choice.kind === "value" ? choice.label : spellScalar(choice.label);
    return { ...choice, range, text: prefix + written + suffix };
  });
}

function keyChoices({ file, reading: { chain } }: Analysis, { path, shape, word }: SettingPlace): Suggestion[] {
  const section = path.join("/");
  const keys = Object.entries(shape.properties ?? {}).map(
    ([label, { description }]): Suggestion => ({ label, kind: "key", documentation: description && t(description) }),
  );
  const choices = section === "roles" ? roleChoices(chain.roles) : section === "inputs" ? inputChoices(chain) : keys;
  // The half-typed key is blanked out, or it would swallow the next line.
  const blanked = {
    ...file,
    text: file.text.slice(0, word.start) + " ".repeat(word.end - word.start) + file.text.slice(word.end),
  };
  const block = findFrontMatter(blanked.text);
  const siblings = entriesOf(path.reduce(valueAt, block && readFrontMatter(blanked, block).root));
  const taken = new Set(siblings.map(({ key }) => nameKey(key.text)));
  return choices.filter(({ label }) => !taken.has(nameKey(label)));
}

function valueChoices(chain: Chain, { path, shape }: SettingPlace): Suggestion[] {
  const words =
    shape.enum ?? (path.at(-1) !== "default" && [shape.type].flat().includes("boolean") ? ["true", "false"] : []);
  const values = words.map((label): Suggestion => ({ label, kind: "value" }));
  const own =
    path[0] === "roles" ? chain.roles.findIndex(({ name }) => nameKey(name.text) === nameKey(path[1] ?? "")) : -1;
  const earlier = own < 0 ? chain.roles : chain.roles.slice(0, own);
  switch (path.at(-1)) {
    case "keep":
      return [...inputChoices(chain), ...fieldChoices(chain, earlier)];
    case "receives":
      return [...roleChoices(earlier), ...fieldChoices(chain, earlier), ...inputChoices(chain)];
    case "verify":
      return [...values, ...inputChoices(chain)];
    case "returns_to":
      return roleChoices(earlier);
    default:
      return values;
  }
}

function roleChoices(roles: Role[]): Suggestion[] {
  return roles.map(({ name }) => ({ label: name.text, kind: "role", detail: t("Role") }));
}

function inputChoices({ inputs }: Chain): Suggestion[] {
  return inputs.map(({ name, settings, request }) => ({
    label: name.text,
    kind: "input",
    detail: settings?.description ?? request ?? t("Input"),
  }));
}

function fieldChoices(
  chain: Chain,
  roles: Role[],
  isQualified = false,
  isPassed?: (role: Role, field: string) => boolean,
): Suggestion[] {
  const nameOf = fieldNamer(chain);
  return roles.flatMap((role) =>
    fieldsOf(role)
      .filter(({ name }) => isPassed?.(role, name.text) ?? true)
      .map((field) => ({
        label: isQualified ? `${role.name.text}.${field.name.text}` : nameOf(role, field),
        kind: "field",
        detail: t("Passed on by {0}", role.name.text),
      })),
  );
}
