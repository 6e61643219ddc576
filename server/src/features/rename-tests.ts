// A chain's tests name its roles, fields and inputs, so they follow a rename.
import { replaceScalar } from "../formats/data/scalar-passage.ts";
import { entriesOf, nameOf, type Scalar, scalarsOf, type Value, valueAt } from "../formats/data/tree.ts";
import { roleFile } from "../formats/role-file/index.ts";
import { testsPathsOf } from "../formats/tests/paths.ts";
import { readTests, testsTree } from "../formats/tests/read.ts";
import { fieldNamesOf, nameOfSubject, subjectNamed, subjectsOf } from "../formats/tests/subjects.ts";
import { nameKey } from "../language/names.ts";
import type { Edit, SourceFile } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import { applyEdits } from "../lint/fixes.ts";
import type { RenameEdit } from "../model/chain.ts";
import { planChain } from "../plan/plan.ts";
import type { Plan, PlanRole } from "../protocol.ts";

interface Use {
  kind: "input" | "role" | "subject";
  scalar: Scalar;
}

/** `all` has the `sure` edits and the doubtful ones. A name that changes only with the latter waits with them. */
export function renameInTests({ file, neighbours }: Analysis, sure: Edit[], all: Edit[]): RenameEdit[] {
  const tests = testsPathsOf(file.path)
    .map((path) => neighbours.read(path))
    .find(Boolean);
  if (!tests || readTests(tests, neighbours).suite.chain !== file.path) return [];
  const planWith = (edits: Edit[]): Plan => {
    const edited = { ...file, text: applyEdits(file.text, edits) };
    return planChain(roleFile.read(edited, neighbours).chain, edited);
  };
  const [before, surely, maybe] = [planWith([]), planWith(sure), planWith(all)];
  return usesIn(tests).flatMap((use): RenameEdit[] => {
    const [old, name, guess] = [before, surely, maybe].map((after) => nameAfter(use, before, after));
    if (name && name !== old) return replaceScalar(tests, use.scalar, name);
    const doubtful = guess && guess !== old ? replaceScalar(tests, use.scalar, guess) : [];
    return doubtful.map((edit) => ({ ...edit, doubt: "namesake" }));
  });
}

function usesIn(tests: SourceFile): Use[] {
  const cases = valueAt(testsTree(tests).root, "cases");
  const keysOf = (value: Value | undefined): Scalar[] => entriesOf(value).map(({ key }) => key);
  const usesOf = (kind: Use["kind"], scalars: Scalar[]): Use[] => scalars.map((scalar) => ({ kind, scalar }));
  const uses = (cases?.kind === "list" ? cases.items : []).flatMap((item) => [
    ...usesOf("input", keysOf(valueAt(item, "inputs"))),
    ...usesOf("subject", keysOf(valueAt(item, "expect"))),
    ...usesOf("role", [...keysOf(valueAt(item, "answers")), ...scalarsOf(valueAt(item, "accept"))]),
  ]);
  // Cases that share a YAML anchor have one place between them.
  return [...new Map(uses.map((use) => [use.scalar.span.start, use])).values()];
}

/** A rename moves nothing, so what a name meant `before` has the same place `after`. */
function nameAfter({ kind, scalar }: Use, before: Plan, after: Plan): string | undefined {
  const { text } = nameOf(scalar);
  const roleAfter = (role: string): string | undefined => after.roles[placeOf(namesOf(before.roles), role)]?.name;
  if (kind === "input") return after.inputs[placeOf(namesOf(before.inputs), text)]?.name;
  if (kind === "role") return roleAfter(text);

  const subject = subjectNamed(subjectsOf(before), text);
  const named = subject && "role" in subject ? subject.role : undefined;
  if (subject?.kind !== "field") {
    const role = named && roleAfter(named);
    return subject && role ? nameOfSubject({ ...subject, role } as typeof subject) : undefined;
  }
  const placeIn = (role: PlanRole): number => placeOf(fieldNamesOf(role), subject.field);
  const index = before.roles.findLastIndex((role) => role.name === (named ?? role.name) && placeIn(role) >= 0);
  const [owner, twin] = [before.roles[index], after.roles[index]];
  const field = owner && twin && fieldNamesOf(twin)[placeIn(owner)];
  if (!field) return undefined;
  // Alone, a field that is now called "status" would mean the run's.
  const needsRole = named !== undefined || subjectNamed(subjectsOf(after), field)?.kind !== "field";
  return nameOfSubject({ kind: "field", field, role: needsRole ? twin.name : undefined });
}

function namesOf(items: { name: string }[]): string[] {
  return items.map(({ name }) => name);
}

function placeOf(names: string[], written: string): number {
  return names.findIndex((name) => nameKey(name) === nameKey(written));
}
