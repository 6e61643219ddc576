// The names under which a test may speak of a chain.
import { nameKey } from "../../language/names.ts";
import type { Plan, PlanRole } from "../../protocol.ts";
import type { Subject } from "../../test-suite.ts";

export interface NamedSubject {
  name: string;
  subject: Subject;
}

const OWN_SUBJECTS = (["answer", "status", "findings"] as const).map((kind) => ({ name: kind, subject: { kind } }));

export function fieldNamesOf({ handoff, answerParts }: PlanRole): string[] {
  return [...handoff.map(({ name }) => name), ...answerParts];
}

/** The short names come first. */
export function subjectsOf({ roles }: Plan): NamedSubject[] {
  const fields = [...new Set(roles.flatMap(fieldNamesOf))];
  return [
    ...fields.map((field): NamedSubject => ({ name: field, subject: { kind: "field", field } })),
    ...OWN_SUBJECTS,
    ...roles.map(({ name }): NamedSubject => ({ name, subject: { kind: "role", role: name } })),
    ...roles.flatMap((spec): NamedSubject[] => {
      const role = spec.name;
      return [
        ...fieldNamesOf(spec).map(
          (field): NamedSubject => ({ name: `${role}.${field}`, subject: { kind: "field", field, role } }),
        ),
        { name: `${role}.findings`, subject: { kind: "findings", role } },
      ];
    }),
  ];
}

/** `status` is always the run's, so a field may be called "Status" and still be meant by that spelling. */
export function subjectNamed(subjects: NamedSubject[], written: string): Subject | undefined {
  const exact = [...OWN_SUBJECTS, ...subjects].find(({ name }) => name === written);
  return (exact ?? subjects.find(({ name }) => nameKey(name) === nameKey(written)))?.subject;
}

export function nameOfSubject(subject: Subject): string {
  if (subject.kind === "role") return subject.role;
  const name = subject.kind === "field" ? subject.field : subject.kind;
  return "role" in subject && subject.role ? `${subject.role}.${name}` : name;
}
