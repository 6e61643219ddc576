import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TEST_KEY } from "../support/model-server.ts";
import { withSettings } from "../support/runs.ts";
import { ACCOUNTANT, CLERK, NO_SERVICE, PLATE, REFUND, testedProject, WRITER } from "./support.ts";

const [CHAIN, TESTS, RECORDING] = ["chain.roles.md", "chain.tests.yaml", "chain.recording.yaml"];

async function recorded(tests = PLATE) {
  const made = await testedProject(tests);
  made.willReply();
  await made.live();
  return made;
}

test("a recording holds no key and no address, even when the model says them", async () => {
  const { live, replay, willReply, read, model } = await testedProject();
  willReply({ answer: `We refund $60. ${TEST_KEY} ${model.url}` });
  await live();
  expect(read(RECORDING)).toContain("We refund $60. [hidden] [hidden]");
  expect(read(RECORDING)).not.toMatch(/sk-dummy|127\.0/);
  expect(await replay()).toMatchObject({ code: 0, passed: 1, replayed: true });
});

test.each([
  [CHAIN, "Choose the refund", "Choose a fair refund", ACCOUNTANT, `The text of "${ACCOUNTANT}" has changed`],
  [CHAIN, "[amount]", "[amount, in euros]", ACCOUNTANT, `The text of "${ACCOUNTANT}" has changed`],
  [CHAIN, /^/, "We sell plates.\n\n", CLERK, "all roles share"],
  [CHAIN, /^/, withSettings(`roles: { ${WRITER}: { effort: low } }`, ""), WRITER, "settings"],
  [CHAIN, WRITER, "Letter writer", "Letter writer", "was not asked"],
  [TESTS, "came broken", "came cracked", CLERK, 'The input "complaint" has changed'],
  [RECORDING, '"plate"', '"cup"', ACCOUNTANT, `What it gets from "${CLERK}"`],
])("a change of %s at %s fails the replay by name", async (file, from, to, role, cause) => {
  const { edit, replay } = await recorded();
  edit(file, from, to);
  const error = { code: "not-recorded", message: expect.stringContaining(cause) };
  expect(await replay()).toMatchObject({ code: 1, cases: [{ status: "failed", role, error }] });
});

test.each([
  ["a slot", REFUND.replace("final reply", "final reply about {{SOURCE.Item}}")],
  ["keep", withSettings(`roles: { ${WRITER}: { keep: [SOURCE.Item] } }`, REFUND)],
  ["receives", withSettings(`roles: { ${WRITER}: { receives: [SOURCE.Item, ${ACCOUNTANT}.Refund] } }`, REFUND)],
])("a replay fails when %s turns to another role's field of the same name", async (_, prompt) => {
  const { live, replay, edit, willReply } = await testedProject(PLATE, prompt.replace("SOURCE", CLERK));
  willReply();
  expect(await live()).toMatchObject({ passed: 1 });
  edit(CHAIN, `${CLERK}.Item`, `${ACCOUNTANT}.Item`);
  expect((await replay()).cases).toMatchObject([{ role: WRITER, error: { code: "not-recorded" } }]);
});

test("a replay outlives Windows line ends, a renamed case and a changed expectation", async () => {
  const { edit, replay } = await recorded();
  for (const file of [CHAIN, TESTS, RECORDING]) edit(file, /\n/g, "\r\n");
  edit(TESTS, "a plate", "одна тарелка");
  expect(await replay()).toMatchObject({ code: 0, cases: [{ name: "одна тарелка" }] });
  edit(TESTS, "Refund: 60", "Refund: { min: 61 }");
  expect((await replay()).cases).toMatchObject([{ role: ACCOUNTANT, misses: [{ expected: "at least 61" }] }]);
});

test("a run of some cases keeps the replies of the others, and an outage loses none", async () => {
  const { live, replay, read, model, willReply } = await recorded(
    `${PLATE}  - { name: cup, inputs: { complaint: cup } }\n`,
  );
  willReply({ item: "cup" });
  await live("--case", "CUP");
  const before = read(RECORDING);
  expect(before).toMatch(/for the plate.*for the cup/s);
  model.script({ status: 401 });
  await live();
  await live("--no-record");
  expect(read(RECORDING)).toBe(before);
  expect(await replay()).toMatchObject({ passed: 2 });
});

test("a reply that failed its run fails it again", async () => {
  const { live, replay, model } = await testedProject(PLATE, REFUND);
  model.scriptRole(CLERK, { text: "No.", stop: "refusal" });
  const cases = [{ role: CLERK, misses: [{ subject: "status", actual: expect.stringMatching(/^failed/) }] }];
  expect((await live()).cases).toMatchObject(cases);
  expect((await replay()).cases).toMatchObject(cases);
});

test("a damaged recording is named and recorded anew, and a stranger's file is left alone", async () => {
  const { cli, edit, live, read, root, willReply } = await recorded();
  edit(RECORDING, "cases:", "<<<<<<< HEAD\ncases:");
  expect(await cli(["test", "--replay"], NO_SERVICE)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("merge conflict"),
  });
  willReply();
  expect(await live()).toMatchObject({ passed: 1 });
  writeFileSync(join(root, RECORDING), "my: notes\n");
  expect([(await cli(["test"])).code, read(RECORDING)]).toEqual([2, "my: notes\n"]);
});
