// Editor features as plain functions over an analysed file and an offset. Nothing in this folder knows LSP.

import { nameKey } from "../language/names.ts";
import type { Span } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import type { Chain, Field, Input, Reference, Role, Target } from "../model/chain.ts";
import type { Named } from "../model/settings.ts";

/** A role, field or input, and the place where the cursor met it. */
export interface NameAtCursor {
  target: Target;
  span: Span;
}

export function isAt(span: Span, file: string, offset: number): boolean {
  return span.file === file && span.start <= offset && offset <= span.end;
}

export function fieldsOf(role: Role): Field[] {
  return role.handoff?.fields ?? [];
}

/** Every role, field and input of the chain. */
export function targetsOf({ roles, inputs }: Chain): Target[] {
  return [
    ...roles.map((role): Target => ({ kind: "role", role })),
    ...roles.flatMap((role) => fieldsOf(role).map((field): Target => ({ kind: "field", role, field }))),
    ...inputs.map((input): Target => ({ kind: "input", input })),
  ];
}

export function subjectOf(target: Target): Role | Field | Input {
  return target.kind === "role" ? target.role : target.kind === "field" ? target.field : target.input;
}

export function declarationOf(target: Target): Named {
  return subjectOf(target).name;
}

/** An input that is not declared has its first use among these. */
export function usesOf(chain: Chain, target: Target): Reference[] {
  return chain.references.filter((each) => each.target && subjectOf(each.target) === subjectOf(target));
}

export function mentionAt({ file, reading: { chain } }: Analysis, offset: number): NameAtCursor | undefined {
  const references = chain.references.flatMap(({ target, name, slot }) =>
    target ? [{ target, span: name.span, slot }] : [],
  );
  const declarations = targetsOf(chain).map((target) => ({ target, span: declarationOf(target).span }));
  return (
    [...references, ...declarations].find(({ span }) => span.end > span.start && isAt(span, file.path, offset)) ??
    // On a slot's brackets, its last name is the one meant.
    references.findLast(({ slot }) => slot && isAt(slot, file.path, offset))
  );
}

/** Another tool's names are also used by code that we cannot see, so they are neither described nor renamed. */
export function ownMentionAt(analysis: Analysis, offset: number): NameAtCursor | undefined {
  return analysis.reading.chain.isNative ? mentionAt(analysis, offset) : undefined;
}

/** Gives the shortest name that means a field: `Role.Field` only when its own name is taken twice. */
export function fieldNamer(chain: Chain): (role: Role, field: Field) => string {
  const counts = new Map<string, number>();
  for (const { name } of [...chain.roles.flatMap(fieldsOf), ...chain.inputs]) {
    counts.set(nameKey(name.text), (counts.get(nameKey(name.text)) ?? 0) + 1);
  }
  return (role, { name }) => (counts.get(nameKey(name.text)) === 1 ? name.text : `${role.name.text}.${name.text}`);
}
