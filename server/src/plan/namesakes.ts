// `{{book}}` below a role that passes on `Book` may mean that field or an input. Whoever starts the run says which.
import { t } from "@vscode/l10n";
import { nameKey } from "../language/names.ts";
import type { Chain, Reference } from "../model/chain.ts";
import type { Named } from "../model/settings.ts";
import type { PlanInput } from "../protocol.ts";

/** The slots that name a field in another spelling, each with the name of the input that it could be. */
export function namesakesOf({ references, inputs, isNative }: Chain): Map<Reference, Named> {
  const taken = new Set(inputs.map(({ name }) => nameKey(name.text)));
  const qualifierEnds = new Set(
    references.flatMap(({ name, target }) => (target?.kind === "role" ? [name.span.end] : [])),
  );
  const names = new Map<string, Named>();
  const namesakes = new Map<Reference, Named>();
  for (const reference of isNative ? references : []) {
    const { name, slot, target } = reference;
    if (!slot || target?.kind !== "field" || name.text === target.field.name.text) continue;
    // In `{{Role.field}}` the name is only the end of the slot.
    const isQualified = qualifierEnds.has(name.span.start - 1);
    const key = nameKey(name.text);
    if (isQualified || taken.has(key)) continue;
    names.set(key, names.get(key) ?? name);
    namesakes.set(reference, names.get(key) ?? name);
  }
  return namesakes;
}

export function namesakeInput({ text }: Named, line: number): PlanInput {
  const description = t("Leave it empty to use the field of this name from an earlier role.");
  return { name: text, line, type: "text", description, default: "", untrusted: false, isNamesake: true };
}
