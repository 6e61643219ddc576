// The schema says what a config may hold. This file turns its errors into messages with positions.
import { t } from "@vscode/l10n";
import type { ErrorObject } from "ajv";
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import validate from "../../schemas/compiled/config.cjs";
import schema from "../../schemas/config.schema.json" with { type: "json" };
import { nearestName } from "../language/names.ts";
import type { SourceFile } from "../language/span.ts";
import { UNREADABLE_FILE } from "../lint/legibility.ts";
import type { CustomWords } from "../lint/rule.ts";
import type { RuleLevels } from "../lint/surroundings.ts";
import type { Report } from "../model/chain.ts";
import { rules } from "../rules/index.ts";

interface ConfigSettings {
  rules?: RuleLevels;
  include?: string[];
  exclude?: string[];
  overrides?: { files: string[]; rules: RuleLevels }[];
  words?: Partial<CustomWords>;
}

type JsonRange = Pick<Node, "offset" | "length">;
type Verdict = [place: JsonRange | undefined, message: string];

/** The settings are absent when there is any problem: half a config would hide findings without a word. */
export function checkConfig(file: SourceFile): { settings?: ConfigSettings; problems: Report[] } {
  const { settings, verdicts } = judge(file.text);
  const problems = verdicts.map(([{ offset, length } = { offset: 0, length: 0 }, message]) => ({
    span: { file: file.path, start: offset, end: offset + length },
    message,
  }));
  return problems.length > 0
    ? { problems: problems.sort((a, b) => a.span.start - b.span.start) }
    : { settings, problems };
}

function judge(text: string): { settings?: ConfigSettings; verdicts: Verdict[] } {
  const errors: ParseError[] = [];
  const notJson = t("This is not valid JSON. Look here for a missing comma, quotation mark or bracket.");
  try {
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length > 0) return { verdicts: [[errors[0], notJson]] };
    if (!root) return { settings: {}, verdicts: [] };
    const settings = getNodeValue(root);
    validate(settings);
    const verdicts = (validate.errors ?? []).map((error) => explain(root, error));
    return { settings, verdicts: [...verdicts, ...unknownRules(root)] };
  } catch (error) {
    // The parser recurses, so thousands of opening brackets overflow the stack.
    if (error instanceof RangeError) return { verdicts: [[undefined, notJson]] };
    throw error;
  }
}

function explain(root: Node, { instancePath, keyword, params }: ErrorObject): Verdict {
  const path = instancePath
    .split("/")
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const node = findNodeAtLocation(root, path);
  if (keyword === "additionalProperties") {
    const name: string = params.additionalProperty;
    const { overrides, words } = schema.properties;
    const owner = path.length === 0 ? schema : path[0] === "words" ? words : overrides.items;
    const known = Object.keys(owner.properties).filter((key) => key !== "$schema");
    const key = keysOf(node).find(({ value }) => value === name);
    return [key, t('There is no setting "{0}" here. Use one of: {1}.', name, known.join(", "))];
  }
  if (keyword === "required") return [node, t('This entry needs "{0}".', params.missingProperty)];
  if (keyword === "enum") return [node, t("This must be one of: {0}.", params.allowedValues.join(", "))];
  if (params.type === "array") return [node, t("This must be a list, in square brackets.")];
  if (params.type === "object") return [node, t("This must be an object, in curly brackets.")];
  return [node, t("This must be a short text in quotation marks, and not an empty one.")];
}

function unknownRules(root: Node): Verdict[] {
  const ids = rules.map(({ id }) => id);
  const owners = [root, ...(findNodeAtLocation(root, ["overrides"])?.children ?? [])];
  return owners
    .flatMap((owner) => keysOf(findNodeAtLocation(owner, ["rules"])))
    .flatMap((key): Verdict[] => {
      const id: string = key.value;
      if (id === UNREADABLE_FILE)
        return [[key, t('"{0}" is always an error. List such files in "exclude" instead.', id)]];
      if (ids.includes(id)) return [];
      const nearest = nearestName(id, ids);
      if (nearest) return [[key, t('No rule is named "{0}". Did you mean "{1}"?', id, nearest)]];
      return [[key, t('No rule is named "{0}". Use one of: {1}.', id, ids.join(", "))]];
    });
}

function keysOf(node: Node | undefined): Node[] {
  return node?.type === "object" ? (node.children ?? []).flatMap((property) => property.children?.[0] ?? []) : [];
}
