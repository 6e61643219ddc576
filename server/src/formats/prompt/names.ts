// What the names of a chain stand for.

import { addToList } from "../../language/lists.ts";
import { nameKey } from "../../language/names.ts";
import type { Input, Role, Target } from "../../model/chain.ts";
import { plainFormOf } from "./name-forms.ts";

export type FieldTarget = Extract<Target, { kind: "field" }>;

export interface Names {
  roles: Role[];
  inputs: Map<string, Input>;
  /** By name, and by "Role 2". */
  roleOf(name: string): Role | undefined;
  /** Every field of this name, in the order of the roles. `Role.Field` picks one. */
  fieldsOf(name: string): FieldTarget[];
}

export function indexNames(roles: Role[], counters: readonly (string | undefined)[]): Names {
  const rolesByKey = new Map<string, Role>();
  const fieldsByKey = new Map<string, FieldTarget[]>();
  for (const [index, role] of roles.entries()) {
    for (const key of [nameKey(role.name.text), nameKey(counters[index] ?? "")])
      if (key && !rolesByKey.has(key)) rolesByKey.set(key, role);
    for (const field of role.handoff?.fields ?? []) {
      for (const key of new Set([field.name.text, plainFormOf(field.name.text)].map(nameKey)))
        addToList(fieldsByKey, key, { kind: "field", role, field });
    }
  }
  const roleOf = (name: string): Role | undefined => rolesByKey.get(nameKey(name));
  const fieldsOf = (name: string): FieldTarget[] => {
    const dot = qualifierEnd(name, roleOf);
    const fields = fieldsByKey.get(nameKey(name.slice(dot + 1))) ?? [];
    return dot < 0 ? fields : fields.filter(({ role }) => role === roleOf(name.slice(0, dot)));
  };
  return { roles, inputs: new Map(), roleOf, fieldsOf };
}

/** The latest field of this name that a role before `from` passes on. */
export function earlierField(
  { roles, fieldsOf }: Names,
  name: string,
  from: Role | undefined,
): FieldTarget | undefined {
  return from && fieldsOf(name).findLast(({ role }) => roles.indexOf(role) < roles.indexOf(from));
}

/** In running text a role may also speak of its own field, or of a later one. */
export function fieldMeant(names: Names, name: string, from: Role | undefined): FieldTarget | undefined {
  return earlierField(names, name, from) ?? names.fieldsOf(name)[0];
}

/** The index of the dot in `Role.Field`, or -1. A role's or a field's name may hold dots of its own. */
export function qualifierEnd(name: string, roleOf: Names["roleOf"]): number {
  if (!name.includes(".")) return -1;
  return Array.from(name.matchAll(/\./g), ({ index }) => index).find((dot) => roleOf(name.slice(0, dot))) ?? -1;
}
