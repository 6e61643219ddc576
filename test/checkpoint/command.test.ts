import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli.ts";

const handoff = (output) => JSON.stringify({ task: "Set the fee.", inputs: { seats: "40" }, keep: ["seats"], output });

test("prints a line of JSON for each line, and exits 1 on a finding", async () => {
  const input = `${handoff({ Seats: 40 })}\r\n\r\n${handoff([{ Seats: 44 }])}\n`;
  const { code, stdout } = await runCli(["check", "--format", "json", "-"], { input });
  expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
    { findings: [] },
    { findings: [{ kind: "changed", input: "seats", text: "44", expected: "40", field: "Seats" }] },
  ]);
  expect(code).toBe(1);
});

test("reads a file with one object over many lines, and shows what was proposed", async () => {
  const cwd = tempFolder({
    "one.json": JSON.stringify(JSON.parse(handoff("Forty seats, for a fee of $315.")), null, 2),
  });
  expect(await runCli(["check", "one.json"], { cwd })).toMatchObject({
    code: 0,
    stdout: 'one.json:1: proposed: The role chose "$315" itself.\nHandoffs checked: 1. Findings: 0.\n',
  });
});

test.each([
  ["{oops", "This line is not JSON"],
  ["[]", "Expected an object"],
  ['{"inputs": {}}', '"output" must be'],
  ['{"keep": ["seats"], "output": ""}', '"keep" names "seats"'],
  ['{"kep": ["seats"], "output": ""}', 'Did you mean "keep"?'],
])("names the bad line %s, and checks the others", async (line, message) => {
  const input = `${line}\n${handoff("None.")}`;
  const { code, stdout, stderr } = await runCli(["check", "-"], { input });
  expect(stderr).toMatch(/^stdin:1: /);
  expect(stderr).toContain(message);
  expect(stdout).toContain('stdin:2: lost: The role did not pass on "40" (seats).');
  expect(code).toBe(2);
});

test("empty input is an error, not a pass", async () => {
  expect(await runCli(["check", "-"], { input: "\n" })).toMatchObject({ code: 2, stdout: "" });
});
