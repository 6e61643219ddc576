import { existsSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/cli.ts";
import { withSettings } from "../support/runs.ts";
import { calls, DESK, deskLog, serverFile } from "../support/tools.ts";
import { ACCOUNTANT, CLERK, NO_SERVICE, PLATE, REFUND, testedProject, WRITER } from "./support.ts";

test("a case passes through an approve gate, and leaves no run in the history", async () => {
  const { live, willReply, root } = await testedProject(
    PLATE,
    withSettings(`roles: { ${CLERK}: { approve: true } }`, REFUND),
  );
  willReply();
  expect(await live()).toMatchObject({ code: 0, passed: 1, failed: 0, cases: [{ name: "a plate", status: "passed" }] });
  expect(existsSync(join(root, ".rolechain"))).toBe(false);
});

test("a failure names the first role that went wrong, with what it received and gave", async () => {
  const { cli, willReply, replay } = await testedProject();
  willReply({ refund: 45 });
  const { code, stdout } = await cli(["test"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/Refund\n +expected: 60\n +actual: \$45/);
  expect(stdout).toMatch(
    /went wrong is "Refund accountant".\n +It received:.*Claims clerk: Item: plate.*It gave:.*Refund: \$45/s,
  );
  expect((await replay()).cases).toMatchObject([{ status: "failed", role: ACCOUNTANT }]);
});

test.each([
  ["a wrong value that was only handed on", { item: "cup" }, CLERK],
  ["a value that the answer leaves out", { answer: "We refund the plate." }, WRITER],
])("%s is blamed on its own role", async (_, replies, role) => {
  const { live, willReply } = await testedProject();
  willReply(replies);
  expect((await live()).cases).toMatchObject([{ status: "failed", role }]);
});

test("a forbidden word is traced to the role that brought it in", async () => {
  const { live, willReply } = await testedProject(PLATE.replace("      Item: plate\n", ""));
  willReply({ item: "plate voucher" });
  expect((await live()).cases).toMatchObject([{ role: CLERK, misses: [{ subject: "answer" }] }]);
});

test("a run that waits fails unless the case expects that, or answers the question", async () => {
  const tests = `cases:
  - { name: silent, inputs: { complaint: a } }
  - { name: expects, inputs: { complaint: b }, expect: { status: waiting } }
  - { name: answers, inputs: { complaint: c }, answers: { ${CLERK}: The plate. } }
`;
  const { live, replay, model } = await testedProject(tests);
  const asks = { merge: { outcome: "question", message: "Which item?" } };
  model.scriptRole(CLERK, asks, asks, asks);
  const cases = [
    { status: "failed", role: CLERK, misses: [{ subject: "status", actual: expect.stringContaining("Which item?") }] },
    { status: "passed" },
    { status: "passed" },
  ];
  expect((await live()).cases).toMatchObject(cases);
  expect((await replay()).cases).toMatchObject(cases);
});

test("a finding can be expected, or forbidden", async () => {
  const tests = `cases:
  - { name: held, inputs: { complaint: a plate }, expect: { status: waiting, findings: changed } }
  - { name: clean, inputs: { complaint: one plate }, accept: ${ACCOUNTANT}, expect: { findings: none } }
`;
  const { live, model } = await testedProject(tests, withSettings("keep: [Item]", REFUND));
  const changes = { fields: { Item: "plate 5" } };
  model.scriptRole(CLERK, { fields: { Item: "plate 4" } }, { fields: { Item: "plate 4" } });
  model.scriptRole(ACCOUNTANT, changes, changes, changes, changes);
  const { cases } = await live();
  expect(cases).toMatchObject([{ status: "passed" }, { status: "failed", misses: [{ subject: "findings" }] }]);
});

test("a test starts no server and calls no tool by itself, and a replay needs neither", async () => {
  const prompt = withSettings(`roles: { ${CLERK}: { tools: { desk/*: allow } } }`, REFUND);
  const { live, replay, model, root, willReply } = await testedProject(PLATE, prompt, serverFile({ desk: DESK }));
  expect((await live()).cases).toMatchObject([{ status: "failed", error: { code: "no-consent" } }]);
  expect(deskLog(root)).toEqual([]);

  model.scriptRole(CLERK, calls("echo", { text: "plate" }));
  expect((await live("--allow-server", "desk")).cases).toMatchObject([{ status: "failed", role: CLERK }]);
  expect(deskLog(root)).toEqual(["started"]);

  model.scriptRole(CLERK, calls("echo", { text: "plate" }));
  willReply();
  expect(await live("--allow-server", "desk", "--allow-tool", "desk/echo")).toMatchObject({ passed: 1 });
  expect(await replay()).toMatchObject({ passed: 1 });
  expect(deskLog(root)).toEqual(["started", "started", "echo"]);
});

test("a table gives a case for each row, as Russian Excel saves it", async () => {
  const tests = 'cases:\n  - table: жалобы.csv\n    name: "{{Номер}}"\n    expect: { Refund: "{{Возврат}}" }\n';
  const table = "\uFEFFНомер;Complaint;Возврат\r\n0012;plate;60,00\r\n0013;plate;61\r\n0014;plate;\r\n0015;;60\r\n";
  const { live, willReply } = await testedProject(tests, REFUND, { "жалобы.csv": table });
  for (let row = 0; row < 3; row++) willReply();
  expect((await live()).cases).toMatchObject([
    { name: "0012", status: "passed" },
    { name: "0013", status: "failed", role: ACCOUNTANT },
    { name: "0014", status: "passed" },
    { name: "0015", status: "failed", error: { message: expect.stringContaining("complaint") } },
  ]);
});

test("a cell that cannot be a bound or a pattern fails its own row, at no cost", async () => {
  const tests =
    'cases:\n  - table: t.csv\n    expect: { Refund: { min: "{{least}}" }, answer: { pattern: "{{form}}" } }\n';
  const { live, model } = await testedProject(tests, REFUND, { "t.csv": "complaint,least,form\na,some,x\nb,1,(\n" });
  const causes = (await live()).cases.map(({ error }) => error.message);
  expect([causes, model.requests]).toEqual([
    [expect.stringContaining("number"), expect.stringContaining("pattern")],
    [],
  ]);
});

test("a refused key stops the suite, and never meets an expected failure", async () => {
  const cases = Array.from(
    { length: 3 },
    (_, n) => `  - { inputs: { complaint: c${n} }, expect: { status: failed } }\n`,
  );
  const { live, model, root } = await testedProject(`cases:\n${cases.join("")}`);
  model.script({ status: 401 });
  const result = await live();
  expect(result).toMatchObject({ code: 1, passed: 0, failed: 3 });
  expect(result.cases.map(({ error }) => error.code)).toEqual(["bad-key", "bad-key", "bad-key"]);
  expect([model.requests.length, existsSync(join(root, "chain.recording.yaml"))]).toEqual([1, false]);
});

test("Ctrl-C keeps the replies of the cases that were done", async () => {
  const { startCli, replay, model, willReply } = await testedProject(`${PLATE}  - { inputs: { complaint: cup } }\n`);
  willReply();
  const { child, result } = startCli(["test", "--concurrency", "1"]);
  model.scriptRole(CLERK, () => {
    child.kill("SIGINT");
    return { breaks: "hang" };
  });
  expect(await result).toMatchObject({ code: 130 });
  expect((await replay()).cases).toMatchObject([{ status: "passed" }, { error: { code: "not-recorded" } }]);
});

test("a case sends no file from outside its project, by a path or by a link", async () => {
  const tests = `cases:
  - inputs: { complaint: { file: link.txt } }
  - inputs: { complaint: { file: PATH } }
  - table: mail
`;
  const { live, edit, root, model, willReply } = await testedProject(tests, REFUND, { "mail/a.txt": "A plate." });
  const outside = join(tempFolder({ "diary.txt": "Dear diary" }), "diary.txt");
  edit("chain.tests.yaml", "PATH", relative(root, outside));
  for (const link of ["link.txt", "mail/b.txt"]) symlinkSync(outside, join(root, link));
  symlinkSync(join(root, "mail/a.txt"), join(root, "mail/c.txt"));
  willReply();
  willReply();
  const refused = { error: { message: expect.stringContaining("project") } };
  expect((await live()).cases).toMatchObject([refused, refused, { status: "passed" }, refused, { status: "passed" }]);
  expect(JSON.stringify(model.requests)).not.toContain("Dear diary");
});

test("JUnit keeps a model's text as text", async () => {
  const { cli, willReply } = await testedProject();
  willReply({ answer: 'A <b>voucher</b> & "more"\u0001 ]]>' });
  const { code, stdout } = await cli(["test", "--format", "junit"]);
  expect(code).toBe(1);
  expect(stdout).toContain('<testsuite name="chain.tests.yaml" tests="1" failures="1" errors="0">');
  expect(stdout).toContain('<failure message="Support writer: answer');
  expect(stdout.replace(/<\/?(?:\?xml|testsuites?|testcase|failure)\b[^<>]*>|&#\d+;|\n/g, "")).not.toMatch(
    /[<>&\p{Cc}]/u,
  );
});

test.each([
  [["test", "--repeat", "0"], 2, "whole number"],
  [["test", "--case", "saucer"], 2, "saucer"],
  [["test", "--provider", "paste"], 2, "cannot use a chat"],
  [["test", "other.roles.md"], 2, "other.roles.md"],
  [["test"], 2, "No API key"],
  [["test", "typo.tests.yaml"], 1, 'Did you mean "Refund"?'],
])("%j runs nothing", async (args, code, cause) => {
  const typo = args.includes("typo.tests.yaml") && {
    "typo.tests.yaml": `chain: chain.roles.md\n${PLATE.replace("Refund", "Refnud")}`,
  };
  const { cli } = await testedProject(PLATE, REFUND, { ...typo });
  expect(await cli(args, NO_SERVICE)).toMatchObject({
    code,
    stdout: expect.not.stringContaining("✓"),
    stderr: expect.stringContaining(cause),
  });
});
