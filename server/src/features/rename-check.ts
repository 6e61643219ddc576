// Reads a renamed file back, because a name can end early, change what its line is, or capture another's references.
import { formsOfName } from "../formats/prompt/name-forms.ts";
import { fold, nameKey } from "../language/names.ts";
import { type Edit, overlaps, type Range } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import { applyEdits } from "../lint/fixes.ts";
import { ALONE } from "../lint/surroundings.ts";
import type { Chain, Reference, Target } from "../model/chain.ts";
import { declarationOf, fieldsOf, targetsOf } from "./symbols.ts";

/** `unread`: the file no longer has the same roles, fields and inputs. Else the first reference that means something new. */
export function harmOf(
  { file, format, reading }: Analysis,
  name: string,
  edits: Edit[],
): "unread" | Reference | undefined {
  const before = reading.chain;
  const after = format.read({ ...file, text: applyEdits(file.text, edits) }, ALONE.neighbours).chain;
  const [targets, newTargets] = [targetsOf(before), targetsOf(after)];
  const isSame = (target: Target, index: number): boolean => {
    const { text, span } = declarationOf(target);
    const twin = newTargets[index];
    const expected = edits.some((edit) => touches(edit.span, span)) ? name : text;
    return (
      twin !== undefined &&
      addressOf(after, twin) === addressOf(before, target) &&
      isSameName(nameKey(declarationOf(twin).text), nameKey(expected))
    );
  };
  const [fixed, newFixed] = [before, after].map(({ references }) => references.filter(({ form }) => form !== "prose"));
  const twins = new Map(fixed?.map((reference, index) => [reference, newFixed?.[index]]));
  const keepsMeaning = (reference: Reference): boolean => {
    const isProse = reference.form === "prose";
    const place = isProse && moved(reference.name.span, edits);
    const twin = place ? after.references.find((each) => overlaps(each.name.span, place)) : twins.get(reference);
    // A name in small letters is no longer sure to be a name, and a reader still takes it for one.
    return twin ? addressOf(after, twin.target) === addressOf(before, reference.target) : isProse;
  };
  const changed = before.references.find((reference) => !keepsMeaning(reference));
  const isWhole = targets.length === newTargets.length && targets.every(isSame);
  const isNameRead = newTargets.some((target) => isSameName(declarationOf(target).text, name));
  if (changed && isNameRead) return changed;
  return isWhole && isNameRead ? undefined : "unread";
}

/** A name that is declared inside a sentence stands in the case that the sentence gives it. */
function isSameName(read: string, name: string): boolean {
  const formsOf = (text: string): string[] =>
    [true, false].flatMap((isPerson) => formsOfName(fold(text), isPerson).forms.flat());
  return formsOf(name).some((form) => formsOf(read).includes(form));
}

/** Says which it is by its place in the chain, which no rename changes. */
function addressOf({ roles, inputs }: Chain, target: Target | undefined): string | undefined {
  if (target?.kind === "input") return `input ${inputs.indexOf(target.input)}`;
  const field = target?.kind === "field" ? fieldsOf(target.role).indexOf(target.field) : "";
  return target && `role ${roles.indexOf(target.role)} ${field}`;
}

/** A role with no name gets one right after its number. */
function touches(edit: Range, name: Range): boolean {
  return overlaps(edit, name) || (edit.start === edit.end && edit.start === name.end);
}

function moved({ start, end }: Range, edits: Edit[]): Range {
  const growth = (of: Edit[]): number =>
    of.reduce((sum, { span, text }) => sum + text.length - (span.end - span.start), 0);
  const own = edits.find(({ span }) => overlaps(span, { start, end }));
  const from = Math.min(start, own?.span.start ?? start);
  const shift = growth(edits.filter(({ span }) => span.end <= from));
  return { start: from + shift, end: own ? own.span.start + shift + own.text.length : end + shift };
}
