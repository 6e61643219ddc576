import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { addRecording, caseOfRun, takeOfRun, withLongInputsFiled } from "#runtime";
import { addTest } from "../../server/src/features/add-test.ts";
import { Workspace } from "../../server/src/host/workspace.ts";
import { withSettings } from "../support/runs.ts";
import { ACCOUNTANT, CLERK, REFUND, testedProject, WRITER } from "./support.ts";

const inputs = { complaint: "The plate came broken." };

async function saved({ root, plan, replay }, run) {
  const path = join(root, "chain.tests.yaml").replaceAll("\\", "/");
  const { neighbours } = new Workspace().surroundingsOf(path);
  const { added, files } = withLongInputsFiled(caseOfRun(run, plan.name), path, run.id);
  for (const [file, text] of files) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const { text } = addTest({ path, text: "" }, path.replace("tests.yaml", "roles.md"), added, neighbours);
  writeFileSync(path, text);
  addRecording(path, { name: plan.name, inputs: run.inputs }, await takeOfRun(run, []));
  return { text, ...(await replay()) };
}

test("a run with a question becomes a case that replays", async () => {
  const made = await testedProject();
  made.model.scriptRole(CLERK, { merge: { outcome: "question", message: "Which?" } });
  made.willReply();
  const run = await made.resume(await made.run({ inputs }), { kind: "answer", text: "The plate." });
  const { text, passed } = await saved(made, run);
  expect(text).toContain(`answers:\n      ${CLERK}: The plate.`);
  expect(text).toContain(
    `${CLERK}.Item: plate\n      Item: plate\n      Refund: 60\n      answer:\n        contains: 60\n`,
  );
  expect(passed).toBe(1);
});

test("a long input goes into a file of its own, and the case still replays", async () => {
  const made = await testedProject();
  made.willReply();
  const run = await made.run({ inputs: { complaint: "  The plate came broken.\r\nТарелка разбита.\n\n".repeat(60) } });
  const { text, passed } = await saved(made, run);
  expect(text).toContain(`file: chain.inputs/complaint-${run.id}-1.txt\n`);
  expect(text).not.toContain("came broken");
  expect(passed).toBe(1);
});

test("a run by copy and paste becomes a case that replays", async () => {
  const made = await testedProject();
  const text = `## Role 1: ${CLERK}\nItem: plate\n\n## Role 2: ${ACCOUNTANT}\nItem: plate\nRefund: $60\n\n## Role 3: ${WRITER}\nWe refund $60.`;
  const run = await made.resume(await made.run({ inputs, provider: "paste" }), { kind: "answer", text });
  expect(await saved(made, run)).toMatchObject({ passed: 1, suites: [{ models: ["paste"] }] });
});

test("a person's edit is expected of the model, and is never recorded as its reply", async () => {
  const made = await testedProject(undefined, withSettings(`roles: { ${CLERK}: { approve: true } }`, REFUND));
  made.model.scriptRole(CLERK, { fields: { Item: "cup" } });
  made.willReply();
  const waiting = await made.run({ inputs });
  const run = await made.resume(waiting, { kind: "edit", handoff: { records: [{ Item: { value: "plate" } }] } });
  expect(run.status).toBe("completed");
  expect(caseOfRun(run, "edited").expect[0]).toMatchObject({ subject: { role: CLERK }, check: { value: "plate" } });
  expect(await takeOfRun(run, [])).toBeUndefined();
});
