import type { Plan, PlanRole } from "#compiler";
import { nameKey } from "#language";
import { isNotStated } from "./kept/compare.ts";
import { LONGEST_SHORT_VALUE } from "./kept/wanted.ts";
import { originsOf, type Traced } from "./origins/entries.ts";
import { type Part, wholeOf } from "./parts.ts";
import type { Turn, ValueFinding } from "./types.ts";
import { scan } from "./values/read.ts";
import { restates } from "./values/same.ts";

/** The role's fields that are kept, when it reads a long input that nothing else could check them against. */
export function fieldsToQuote(plan: Plan, role: PlanRole, inputs: Record<string, string>): string[] {
  const reads = (name: string): boolean =>
    [...role.section, ...plan.shared].some(
      (part) => typeof part === "object" && "input" in part && part.input === name,
    );
  const readsLongInput = role.receives.inputs.some(
    (name) => (inputs[name]?.length ?? 0) > LONGEST_SHORT_VALUE && reads(name),
  );
  if (!readsLongInput) return [];
  const kept = [...plan.keep, ...plan.roles.flatMap(({ keep }) => keep)];
  return role.handoff
    .filter(
      ({ name, type }) =>
        type !== "choice" && kept.some((value) => "role" in value && value.role === role.name && value.field === name),
    )
    .map(({ name }) => name);
}

export function checkQuotations(
  { quoted = [], inputs, output }: Turn,
  parts: Part[],
  entries: Traced[],
): ValueFinding[] {
  if (quoted.length === 0) return [];
  const texts = Object.values(inputs).map((text) => ` ${nameKey(text)} `);
  const origins = originsOf(entries);

  return parts.flatMap((part): ValueFinding[] => {
    const { field = "", record = 0 } = part.place;
    if (!part.label || !quoted.includes(field) || isNotStated(wholeOf(part))) return [];
    // What the role worked out or chose has no words to quote.
    const copied = part.values.filter((value) => origins.get(value) !== "derived" && origins.get(value) !== "proposed");
    if (part.values.length > 0 && copied.length === 0) return [];

    const quote = output.records[record]?.[field]?.quote?.trim() ?? "";
    const fault = { holds: true, found: part.text, ...part.place };
    const pieces = quote
      .split(/…|\.{3}/)
      .map(nameKey)
      .filter(Boolean);
    if (pieces.length === 0) return [{ kind: "invented", ...fault, quotation: "missing" }];
    if (!texts.some((text) => pieces.every((piece) => text.includes(` ${piece} `)))) {
      return [{ kind: "invented", ...fault, quotation: "not-in-input" }];
    }
    const figures = scan(quote).values;
    const isSupported =
      copied.length === 0 ||
      figures.length === 0 ||
      copied.some((value) => figures.some((figure) => restates(figure, value)));
    return isSupported ? [] : [{ kind: "changed", ...fault, expected: quote }];
  });
}
