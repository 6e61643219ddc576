// What must hold of a run whatever the model wrote.
import { expect } from "vitest";

/** A role's first request, and its repairs, its return for a fault, its closing and the reviews that send it back. */
const MOST_REQUESTS = 16;
const MODEL_PROBLEMS = ["cut-off", "runaway", "refusal", "empty-reply", "invalid-handoff", "rejected-request"];

/** Takes what `rolechain runs ID --format json` prints. */
export function expectSound(run) {
  const problems = run.roles.flatMap(({ error }) => error ?? []);
  expect(["completed", "waiting", "failed"]).toContain(run.status);
  if (run.status === "completed") expect(run.answer).toMatch(/\S/);
  if (run.status === "waiting") expect(run.waiting[0].description).toMatch(/\S/);
  if (run.status === "failed") expect(MODEL_PROBLEMS, problems[0]?.message).toContain(problems[0]?.code);

  const repliesOf = (roles) => roles.flatMap(({ exchanges }) => exchanges.flatMap(({ reply }) => reply?.text ?? []));
  for (const role of run.roles) {
    expect(role.exchanges.length).toBeLessThanOrEqual(MOST_REQUESTS);
    const written = lettersOf(repliesOf(run.mode === "single" ? run.roles : [role]).join("\n"));
    const cells = (role.handoff?.records ?? []).flatMap(Object.values);
    const values = cells.flatMap(({ text, value }) => text ?? value ?? []).filter((it) => typeof it !== "boolean");
    for (const value of [...values, role.handoff?.text ?? ""].flatMap((it) => String(it).split("\n")))
      expect(written, `${run.id}, ${role.name}`).toContain(lettersOf(value));
  }
}

/** Without JSON's escapes and Markdown's signs, which a reading rightly drops. */
function lettersOf(text: string): string {
  const unescaped = text.replace(/\\(?:u[\da-f]{4}|[nrtbf\\])/gi, (sequence) =>
    JSON.parse(`"${sequence.toLowerCase()}"`),
  );
  return unescaped.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
