import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { cleanEnvironment } from "../support/cli.ts";
import { ACCOUNTANT, NO_SERVICE, PLATE, REFUND, testedProject } from "./support.ts";

test("--repeat gives a pass rate with its interval, and how often each field reaches the answer", async () => {
  const { live, replay, willReply, edit, cli } = await testedProject();
  for (const answer of ["", "", "", "We refund the plate."]) willReply({ answer });
  const result = await live("--repeat", "4");
  const interval = [expect.closeTo(0.3006, 3), expect.closeTo(0.9544, 3)];
  expect(result).toMatchObject({ code: 1, cases: [{ passes: 3, runs: 4, interval }] });
  expect(result.suites[0].fields).toContainEqual({ role: ACCOUNTANT, field: "Refund", stated: 4, survived: 3 });

  edit("chain.tests.yaml", "    inputs", "    pass_rate: 0.75\n    inputs");
  expect(await replay()).toMatchObject({ code: 0, cases: [{ passes: 3, runs: 4 }] });
  const { stdout } = await cli(["test", "--replay", "--repeat", "50"], NO_SERVICE);
  expect(stdout).toMatch(/3\/4 runs pass \(95% interval: 30% to 95%\).*Fewer than 50 runs are recorded/s);
});

test("many repeats of one case show that the case changed, and not that the chain did", async () => {
  const { live, willReply, read } = await testedProject(PLATE, REFUND, { "old.md": REFUND.replace("Choose", "Guess") });
  for (const refund of [60, 45]) for (let run = 0; run < 6; run++) willReply({ refund });
  const { code, suites } = await live("--repeat", "6", "--against", "old.md");
  expect(code).toBe(0);
  expect(suites[0].against).toMatchObject({
    better: 1,
    p: 1,
    couldBeChance: true,
    before: { passRate: 0, usage: { usd: expect.any(Number) } },
    after: { passRate: 1 },
    cases: [{ change: "better", couldBeChance: false, roleBefore: ACCOUNTANT }],
  });
  expect(read("chain.recording.yaml")).not.toContain("$45");
});

test("a field that the other version lacks counts for neither", async () => {
  const single =
    "## Role 1: Support writer\nAnswer {{complaint}}. Choose the refund, write the final reply and close the task.\n";
  const { live, willReply, model } = await testedProject(PLATE, REFUND, { "one.md": single });
  willReply({ item: "cup" });
  model.scriptRole("Support writer", "We refund $60.");
  model.script("We refund $60.");
  const { code, suites } = await live("--against", "one.md");
  expect(code).toBe(1);
  expect(suites[0].against).toMatchObject({ notShared: ["Item", "Refund"], cases: [{ change: "same" }] });
});

test("a Git revision is compared from its own recording, with no model", async () => {
  const { live, cli, willReply, edit, root } = await testedProject();
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd: root,
      env: cleanEnvironment(),
      stdio: "pipe",
    });
  willReply();
  await live();
  git("init");
  git("add", ".");
  git("commit", "-m", "Add the chain");
  edit("chain.roles.md", "Choose", "Guess");
  willReply({ refund: 45 });
  await live();
  const { code, stdout } = await cli(["test", "--replay", "--against", "HEAD"], NO_SERVICE);
  expect(code).toBe(1);
  expect(stdout).toMatch(/worse {2}a plate {2}1\/1 → 0\/1, could be chance\n.*100% → 0%.*tokens a run.*cost a run/s);
  expect(await cli(["test", "--against=--help"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("neither a file"),
  });
});
