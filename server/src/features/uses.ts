// Where a name stands, for references and rename alike: the references that the rules read, and the fields that repeat it.
import { nameKey } from "../language/names.ts";
import { overlaps } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import type { Chain, Field, Reference, Role, Target } from "../model/chain.ts";
import type { Named } from "../model/settings.ts";
import { declarationOf, subjectOf, usesOf } from "./symbols.ts";

export interface Use {
  name: Named;
  /** `label`: a field of the same name in another role's result. */
  form: Reference["form"] | "label";
}

export interface Uses {
  sure: Use[];
  /** Fields of the same name that may be other values, with their own uses. */
  namesakes: Use[];
  doubtful: Use[];
}

interface Namesake {
  role: Role;
  field: Field;
}

/** The declaration is not among them. */
export function allUsesOf({ file, reading: { chain } }: Analysis, target: Target): Uses {
  const namesakes = namesakesOf(chain, target);
  const carried: Namesake[] = [];
  for (const each of namesakes) if (carriesOn(chain, each, [target, ...carried.map(asTarget)])) carried.push(each);
  const others = namesakes.filter((each) => !carried.includes(each));

  const labels = namesakes.map(({ field }) => field.name.span);
  const isElsewhere = ({ name: { span } }: Use): boolean =>
    span.start !== declarationOf(target).span.start && !labels.some((label) => overlaps(label, span));
  const placesOf = (each: Namesake): Use[] => [
    { name: each.field.name, form: "label" },
    ...usesOf(chain, asTarget(each)).filter(isElsewhere),
  ];
  const family = [target, ...(target.kind === "input" ? carried : namesakes).map(asTarget)].map(subjectOf);
  const open = (chain.doubtfulReferences?.() ?? [])
    .filter((each) => each.target && family.includes(subjectOf(each.target)))
    .filter(isElsewhere);
  // A field that is a tag must keep its closing tag.
  const isTag = ({ span }: Named): boolean =>
    file.text[span.end] === ">" && /<\/?$/.test(file.text.slice(Math.max(0, span.start - 2), span.start));
  const tags =
    target.kind === "field" && isTag(target.field.name)
      ? open.filter((each) => isTag(each.name) && each.target && subjectOf(each.target) === target.field)
      : [];
  return {
    sure: [
      ...usesOf(chain, target).filter(isElsewhere),
      ...tags.map(({ name }): Use => ({ name, form: "slot" })),
      ...carried.flatMap(placesOf),
    ].sort(inFileOrder),
    namesakes: others.flatMap(placesOf),
    doubtful: open.filter((each) => !tags.includes(each)),
  };
}

/** The parts of a role's handoff, or of the final answer. */
export function partsOf(role: Role): Field[] {
  return (role.handoff ?? role.answer?.())?.fields ?? [];
}

function namesakesOf({ roles }: Chain, target: Target): Namesake[] {
  if (target.kind === "role") return [];
  const { text, span } = declarationOf(target);
  // Shared text may give one handoff to several roles.
  const seen = new Set([span.start]);
  return roles.flatMap((role) =>
    partsOf(role)
      .filter(
        ({ name }) => nameKey(name.text) === nameKey(text) && !seen.has(name.span.start) && seen.add(name.span.start),
      )
      .map((field) => ({ role, field })),
  );
}

/** A run compares a value with the field under which it comes back, so the two must keep one name. */
function carriesOn(chain: Chain, { role, field }: Namesake, sources: Target[]): boolean {
  const hasNamesake = (each: Role): boolean =>
    partsOf(each).some(({ name }) => nameKey(name.text) === nameKey(field.name.text));
  const giver = chain.roles.slice(0, chain.roles.indexOf(role)).findLast(hasNamesake);
  const isGiven = sources.some((source) => (source.kind === "input" ? !giver : source.role === giver));
  const isTaken = sources
    .flatMap((source) => usesOf(chain, source))
    .some(({ from, setting }) => from === role || (setting === "keep" && !from));
  return isGiven && (isTaken || (giver !== undefined && !role.handoff));
}

function asTarget({ role, field }: Namesake): Target {
  return { kind: "field", role, field };
}

function inFileOrder(a: Use, b: Use): number {
  return a.name.span.start - b.name.span.start;
}
