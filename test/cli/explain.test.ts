import { expect, test } from "vitest";
import { rules } from "../../server/src/rules/index.ts";
import { runCli } from "../support/cli.ts";

test("lists every rule", async () => {
  const { stdout } = await runCli(["explain"]);
  expect(stdout.match(/^\S+/gm)).toEqual(rules.map(({ id }) => id));
});

test("gives a rule's reason, fix and examples", async () => {
  expect(await runCli(["explain", "unknown-agent"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /^unknown-agent \(error\)\n.*The call fails.*\nFix: .*\nGiven \.claude\/agents\/tax-auditor\.md:\n {2}---.*auditer.*\nNot reported:/s,
    ),
  });
});

test("suggests the rule that a slip means", async () => {
  expect(await runCli(["explain", "hedgng"])).toMatchObject({
    code: 2,
    stderr: 'No rule is named "hedgng". Did you mean "hedging"?\n',
  });
});
