// The schema says which keys exist and which values are valid. This file words its verdicts.

import { t } from "@vscode/l10n";
import validate from "../../../schemas/compiled/front-matter.cjs";
import schema from "../../../schemas/front-matter.schema.json";
import { KEYWORDS } from "../../language/lexicon/spelling.ts";
import { nameKey, nearestName } from "../../language/names.ts";
import type { SourceFile } from "../../language/span.ts";
import type { Fix, Report } from "../../model/chain.ts";
import { type Dictionary, type Entry, entriesOf, nameOf, plainValue, type Scalar } from "../data/tree.ts";
import { entryRange } from "../data/tree-edits.ts";

/** A part of the schema. */
export interface SchemaNode {
  description?: string;
  type?: string | string[];
  enum?: string[];
  properties?: Record<string, SchemaNode>;
  additionalProperties?: SchemaNode | boolean;
  $ref?: string;
}

const DEFINITIONS: Record<string, SchemaNode> = schema.definitions;
const SAFEGUARDS = ["approve", "verify", "returns_to", "receives", "untrusted"];

/** The valid part of the front matter, and a report on each entry that was left out of it. */
export function checkSettings(file: SourceFile, root: Dictionary): { valid: Dictionary; reports: Report[] } {
  const reports: Report[] = [];
  validate(plainValue(root));
  // A fault in an item of a list counts against the list, and one in a map against its entry.
  const faults = (validate.errors ?? []).filter((error) => error.keyword !== "additionalProperties");
  const faulty = new Set(faults.map((error) => error.instancePath));
  const faultyLists = new Set(faults.map((error) => error.instancePath.replace(/\/\d+$/, "")));

  function prune(dictionary: Dictionary, shape: SchemaNode, path: string): Dictionary {
    const seen = new Set<string>();
    const entries = dictionary.entries.toReversed().flatMap((entry): Entry[] => {
      const { key, value } = entry;
      const inner = shapeOf(shape, key.text);
      const here = `${path}/${key.text.replaceAll("~", "~0").replaceAll("/", "~1")}`;
      const identity = shape.properties || path.endsWith("/tools") ? key.text : nameKey(key.text);
      if (!inner) reports.push(...unknownKey(entry, shape, dictionary));
      else if (seen.has(identity)) reports.push(repeatedKey(key));
      else if (faulty.has(here) || (value.kind === "list" && faultyLists.has(here))) {
        reports.push(wrongValue(file, entry, inner));
      } else {
        seen.add(identity);
        return [{ key, value: value.kind === "dictionary" ? prune(value, inner, here) : value }];
      }
      seen.add(identity);
      return [];
    });
    return { ...dictionary, entries: entries.reverse() };
  }

  const valid = prune(root, schema, "");
  return { valid, reports: reports.sort((a, b) => a.span.start - b.span.start) };
}

export function shapeOf(parent: SchemaNode, key: string): SchemaNode | undefined {
  const { properties = {}, additionalProperties: other } = parent;
  const shape = Object.hasOwn(properties, key) ? properties[key] : typeof other === "object" ? other : undefined;
  return shape?.$ref ? DEFINITIONS[shape.$ref.replace("#/definitions/", "")] : shape;
}

function unknownKey({ key, value }: Entry, shape: SchemaNode, dictionary: Dictionary): Report[] {
  const { text, span } = nameOf(key);
  const known = Object.keys(shape.properties ?? {});
  // Asked both ways, because "kep" is too short to count as a slip by its own length.
  const nearest = nearestName(text, known) ?? known.find((each) => nearestName(each, [text]));
  const isFree = nearest !== undefined && !dictionary.entries.some((entry) => entry.key.text === nearest);
  const fixes = isFree ? [change(key, nearest)] : [];
  if (shape.additionalProperties === false) {
    const message = nearest
      ? t('There is no setting "{0}". Did you mean "{1}"?', text, nearest)
      : t('There is no setting "{0}" here. Use one of: {1}.', text, known.join(", "));
    return [{ span, message, fixes, blocksRun: true }];
  }
  // Pasted or reformatted text loses its indentation, and a gate must not go with it.
  const safeguard = [key, ...entriesOf(value).map((entry) => entry.key)].find((each) => SAFEGUARDS.includes(each.text));
  if (safeguard) {
    const message = t(
      '"{0}" would be ignored here. Indent it under its role in "roles", or its input in "inputs".',
      safeguard.text,
    );
    return [{ span: nameOf(safeguard).span, message, blocksRun: true }];
  }
  if (!nearest) return [];
  const message = t('"{0}" is ignored. Did you mean "{1}"?', text, nearest);
  const isGuard = (entry: Entry): boolean => SAFEGUARDS.includes(entry.key.text) || entry.key.text === "keep";
  const losesSafeguard = entriesOf(value).some((entry) => entriesOf(entry.value).some(isGuard));
  return [losesSafeguard ? { span, message, fixes, blocksRun: true } : { span, message, fixes, atMost: "warning" }];
}

function repeatedKey(key: Scalar): Report {
  const { text, span } = nameOf(key);
  return { span, message: t('"{0}" is set again below, which hides this one. Join the two.', text), blocksRun: true };
}

function wrongValue(file: SourceFile, entry: Entry, shape: SchemaNode): Report {
  const { key, value } = entry;
  const isShown = value.kind === "scalar" && value.text !== "" && value.span.start > key.span.start;
  const span = isShown ? value.span : { file: file.path, ...entryRange(file.text, entry) };
  const meant = isShown ? meantValue(value.text, shape) : undefined;
  const fixes = isShown && meant ? [change(value, meant)] : [];
  return { span, message: expectation(key.text, shape), fixes, blocksRun: true };
}

function meantValue(written: string, shape: SchemaNode): string | undefined {
  if (shape.enum) return nearestName(written, shape.enum);
  if (![shape.type].flat().includes("boolean")) return undefined;
  if (new RegExp(`^(?:true|on|1|${KEYWORDS.yes})$`, "i").test(written)) return "true";
  return new RegExp(`^(?:false|off|0|${KEYWORDS.no})$`, "i").test(written) ? "false" : undefined;
}

function expectation(key: string, shape: SchemaNode): string {
  if (shape.enum) return t('"{0}" must be one of: {1}.', key, shape.enum.join(", "));
  const example = (text: string): string => t('"{0}" must hold settings, such as {1}.', key, text);
  if (shape === DEFINITIONS.role) return example("{ approve: true }");
  if (shape === DEFINITIONS.input) return example("{ type: number }");
  switch (key) {
    case "roles":
      return example("{ Reviewer: { approve: true } }");
    case "inputs":
      return example("{ total: { type: number } }");
    case "budget":
      return example("{ tokens: 50000, usd: 0.5 }");
    case "tokens":
      return t('"{0}" must be a whole number above zero, such as 50000.', key);
    case "usd":
      return t('"{0}" must be a number above zero, such as 0.5.', key);
    case "keep":
    case "receives":
      return t('"{0}" must be a name or a list of names.', key);
    case "verify":
      return t('"{0}" must be true, false or a list of inputs.', key);
    case "tools":
      return t('"{0}" must be a list of names, or give each name allow, ask or block.', key);
    case "agent":
      return t('"{0}" must be an address that starts with http:// or https://.', key);
    default:
      return shape.type === "boolean"
        ? t('"{0}" must be true or false.', key)
        : t('"{0}" must be text. Put the value in quotes.', key);
  }
}

/** A guess at what was meant switches a setting on, so it waits for the author. */
function change(scalar: Scalar, text: string): Fix {
  const edits = [{ span: scalar.span, text }];
  return { title: t('Change to "{0}"', text), safety: "rewords", intents: [{ kind: "edit", edits }] };
}
