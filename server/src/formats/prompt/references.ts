// Ties slots and settings to what they name, and makes an input of each slot that names nothing else.

import { t } from "@vscode/l10n";
import { isCapitalAt } from "../../language/letters.ts";
import { stemOf } from "../../language/lexicon/endings.ts";
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { nameKey, nearestName } from "../../language/names.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { contains, overlaps, type Span } from "../../language/span.ts";
import { tokenize } from "../../language/tokens.ts";
import type { Chain, Input, Leftover, Reference, Role, Target } from "../../model/chain.ts";
import type { Named } from "../../model/settings.ts";
import { countWords, labelOf } from "../../prose/labels.ts";
import { textOf } from "../../prose/lines.ts";
import { isValuePlaceholder } from "../../prose/placeholders.ts";
import type { Prose } from "../../prose/prose.ts";
import { engineSlotProblems } from "./engine-slots.ts";
import { escapesIn, unclearBackslashes } from "./escapes.ts";
import { earlierField, fieldMeant, type Names, qualifierEnd } from "./names.ts";
import { closedTagsOf, findSlots, type Slot } from "./slots.ts";

export interface Part {
  prose: Prose;
  role?: Role;
  /** Where the result is described, and so where brackets are hints. */
  result(): Span | undefined;
}

const templateWords = inAnyLanguage(({ layout }) => layout.templateWords);
const taskLabels = inAnyLanguage(({ layout }) => layout.taskLabels);
/** Past this, looking for a near miss among the names costs more than it is worth. */
const MOST_COMPARED = 300;
const MOST_SLOTS = 10_000;

/** A slot that `isBlank` is the model's to fill, unless an input of its name is declared. */
export function resolveSlots(
  chain: Chain,
  parts: Part[],
  names: Names,
  isBlank: (slot: Slot, isAfterResult: boolean) => boolean,
): void {
  for (const settings of chain.settings.inputs) addInput(chain, names, { name: settings.name, settings });
  const proses = parts.map(({ prose }) => prose);
  chain.escapes = proses.flatMap((prose) => escapesIn(prose).dropped.map((range) => prose.passage.locate(range)));
  // Another tool may fill its own slots, and has its own rules for a backslash.
  if (chain.isNative)
    chain.problems.push(...proses.flatMap(unclearBackslashes).slice(0, MOST_SLOTS), ...engineSlotProblems(proses));
  const closedTags = closedTagsOf(parts[0]?.prose.passage.text ?? "");
  let count = 0;
  for (const part of parts) {
    for (const slot of findSlots(part.prose, closedTags)) {
      if (count++ < MOST_SLOTS) {
        const isAfterResult = (part.result()?.end ?? Infinity) <= part.prose.passage.locate(slot.range).start;
        resolveSlot(chain, names, part, slot, isBlank(slot, isAfterResult));
        continue;
      }
      const message = t(
        "This file has more than {0} placeholders, which is the limit. Pass data in as an input.",
        MOST_SLOTS,
      );
      chain.problems.push({
        rule: "unreadable-file",
        span: part.prose.passage.locate(slot.range),
        message,
        blocksRun: true,
      });
      return;
    }
  }
}

function addInput(chain: Chain, names: Names, input: Input): Input {
  names.inputs.set(nameKey(input.name.text), input);
  chain.inputs.push(input);
  return input;
}

function resolveSlot(chain: Chain, names: Names, part: Part, slot: Slot, isBlank: boolean): void {
  const { passage } = part.prose;
  const { role } = part;
  const span = passage.locate(slot.range);
  const written: Named = {
    text: textOf(passage.text, slot.name).replace(/\s+/g, " ").trim(),
    span: passage.locate(slot.name),
  };
  // Two requests under one label are two inputs.
  const isTaken =
    slot.style === "request" && (names.inputs.get(nameKey(written.text))?.request ?? slot.words) !== slot.words;
  const name = isTaken ? { text: slot.words, span: { ...span, start: span.start + 1, end: span.end - 1 } } : written;
  const known = names.inputs.get(nameKey(name.text));

  const isInName = role !== undefined && contains(span, role.name.span);
  if (!known?.settings && isValuePlaceholder(passage.text, slot.range)) return;
  if (isBlank && !isInName && !(known && (known.settings || slot.style === "named"))) return;
  const place = known?.settings ? undefined : leftoverPlace(part, slot, span);
  if (place) {
    chain.leftovers?.push({ slot: { text: textOf(passage.text, slot.range), span }, place });
    return;
  }
  if (role && slot.style === "request" && overlaps(role.header, span)) return;
  const isHint = slot.style !== "double" && isInResult(part, span) && !isVariableInSentence(part, slot);
  if (isHint && !(known && slot.style === "named")) return;

  const field =
    slot.style === "request" || known?.settings || known?.name.text === name.text
      ? undefined
      : fieldFor(names, name.text, role, slot);
  const isUnknown = !field && !known && slot.style !== "request" && isMisspelt(chain, names, name.text, role);
  const input = (): Input =>
    known ?? addInput(chain, names, { name, request: slot.style === "request" ? slot.words : undefined });
  const target: Target | undefined = isUnknown ? undefined : (field ?? { kind: "input", input: input() });
  chain.references.push(...referencesTo(names, { name, form: "slot", slot: span, from: role, target }));
}

/** The latest earlier field. A later one counts only when it is spelled exactly so: `{{budget}}` may well be an input. */
function fieldFor(names: Names, name: string, from: Role | undefined, slot: Slot): Target | undefined {
  const fields = names.fieldsOf(name);
  const earlier = earlierField(names, name, from);
  if (earlier || qualifierEnd(name, names.roleOf) >= 0) return earlier ?? fields[0];
  const isExact = slot.style === "double" && from !== undefined && isCapitalAt(name);
  return isExact ? fields.find(({ role, field }) => role !== from && field.name.text === name) : undefined;
}

function isMisspelt(chain: Chain, names: Names, name: string, from: Role | undefined): boolean {
  if (qualifierEnd(name, names.roleOf) >= 0) return true;
  if (chain.inputs.length > MOST_COMPARED) return false;
  const [qualifier = "", member] = name.split(".");
  if (
    member &&
    nearestName(
      qualifier,
      names.roles.map((role) => role.name.text),
    )
  )
    return true;
  const earlier = from ? names.roles.slice(0, names.roles.indexOf(from)) : [];
  const fields = earlier.flatMap((role) => role.handoff?.fields ?? []).slice(-MOST_COMPARED);
  const near = nearestName(
    name,
    [...fields, ...chain.settings.inputs].map((each) => each.name.text),
  );
  if (near === undefined) return false;
  // `{{prices}}` beside a field "Price" is the list that the price comes from.
  return isCapitalAt(name) || !isCapitalAt(near) || stemOf(nameKey(name)) !== stemOf(nameKey(near));
}

/** `Role.Field` mentions two things, and each can be renamed. */
function referencesTo(names: Names, reference: Reference): Reference[] {
  const { text, span } = reference.name;
  const dot =
    reference.target?.kind === "field" && span.end - span.start === text.length ? qualifierEnd(text, names.roleOf) : -1;
  if (dot < 0 || reference.target?.kind !== "field") return [reference];
  const { role } = reference.target;
  const qualifier = { text: text.slice(0, dot), span: { ...span, end: span.start + dot } };
  return [
    {
      name: qualifier,
      form: nameKey(qualifier.text) === nameKey(role.name.text) ? "qualifier" : "number",
      from: reference.from,
      target: { kind: "role", role },
    },
    { ...reference, name: { text: text.slice(dot + 1), span: { ...span, start: span.start + dot + 1 } } },
  ];
}

/** "Write the quote for {client}" names an input, where "Price: {amount}" shows what to write. */
function isVariableInSentence({ prose: { passage } }: Part, { style, range, words }: Slot): boolean {
  const before = passage.text.slice(Math.max(0, range.start - 2), range.start);
  return style === "named" && passage.text[range.start] !== "<" && !/\s/.test(words) && /^\p{Ll} $/u.test(before);
}

function isInResult(part: Part, span: Span): boolean {
  const result = part.result();
  return result !== undefined && overlaps(result, span);
}

function leftoverPlace(part: Part, slot: Slot, span: Span): Leftover["place"] | undefined {
  const { prose, role } = part;
  const { text } = prose.passage;
  const { line, range, words } = slot;
  if (role && contains(span, role.name.span) && !(slot.style === "request" && contains(span, role.header)))
    return slot.style === "double" && !/\s/.test(words) ? undefined : "role-name";
  if (slot.style === "double" && !/\s/.test(words)) return undefined;
  const isHint = isInResult(part, span);
  if (isHint && text[range.end] === ":" && range.start === line.content.start) return "field-name";
  if (slot.isAsked || line.kind === "code" || line.kind === "pasted") return undefined;
  if (hasPhrase(tokenize(words), templateWords)) return slot.style === "request" && isHint ? undefined : "instruction";
  if (isHint || !role || countWords(words) < 3 || range.end < line.content.end - 1) return undefined;
  const label = labelOf(text, line);
  return label?.value.start === range.start && hasPhrase(tokenize(text, label.name), taskLabels)
    ? "instruction"
    : undefined;
}

/** Gives each role its settings, and makes a reference of every name in the front matter. */
export function resolveSettings(chain: Chain, names: Names): void {
  const input = (name: Named): Target | undefined => {
    const found = names.inputs.get(nameKey(name.text));
    return found && { kind: "input", input: found };
  };
  const role = (name: Named): Target | undefined => {
    const found = names.roleOf(name.text);
    return found && { kind: "role", role: found };
  };
  const field = ({ text }: Named, from?: Role): Target | undefined => fieldMeant(names, text, from);
  const add = (name: Named, setting: Reference["setting"], target: Target | undefined, from?: Role): void =>
    void chain.references.push(...referencesTo(names, { name, form: "setting", setting, from, target }));

  for (const { name } of chain.settings.inputs) add(name, "inputs", input(name));
  for (const name of chain.settings.keep) add(name, "keep", input(name) ?? field(name));
  for (const settings of chain.settings.roles) {
    const from = names.roleOf(settings.name.text);
    add(settings.name, "roles", role(settings.name));
    if (!from) continue;
    from.settings = { ...from.settings, ...settings };
    for (const name of settings.keep ?? []) add(name, "keep", input(name) ?? field(name, from), from);
    for (const name of settings.receives ?? [])
      add(name, "receives", role(name) ?? input(name) ?? field(name, from), from);
    for (const name of Array.isArray(settings.verify) ? settings.verify : []) add(name, "verify", input(name), from);
    if (settings.returnsTo) add(settings.returnsTo, "returns_to", role(settings.returnsTo), from);
  }
}
