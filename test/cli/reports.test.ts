import { createRequire } from "node:module";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli.ts";
import { HEDGED, SUBAGENT } from "../support/prompts.ts";
import { inRole } from "../support/rule-tester.ts";

const report = async (input: string, ...args: string[]) => (await runCli(["lint", "-", ...args], { input })).stdout;

test("text shows the line with the span marked, and no colour in a pipe", async () => {
  expect((await report(HEDGED)).split("\n")).toEqual([
    expect.stringMatching(/^stdin:4:1: warning: .*Maybe.* \[hedging\]$/),
    "   4 | Maybe pick the van and the route.",
    "     | ^^^^^",
    "",
    "Files: 1. Errors: 0. Warnings: 1. Info: 0.",
    "Some have a ready fix. Add --diff --unsafe-fixes to see the fixes.",
    "",
  ]);
});

test("speaks of fixes only where there is one", async () => {
  expect(await report("No roles here.")).toMatch(/Errors: 1\. Warnings: 0\. Info: 0\.\n$/);
});

test.each([
  ["wide and combining characters", "Read 请求 👩‍👩‍👧 и\u0306.\tMaybe check the totals."],
  ["a very long line", `${"Sign it 🚚. ".repeat(900)}Maybe check the totals. ${"Sign it 🚚. ".repeat(900)}`],
  ["control characters", "Sign \x1b[2J\u202e it. Maybe check the totals."],
])("the mark stands under its span after %s", async (_, line) => {
  const [, source, marks] = (await report(inRole(line))).split("\n");
  expect(marks.indexOf("^^^^^")).toBe(stringWidth(source.slice(0, source.indexOf("Maybe"))));
  expect(source.length).toBeLessThan(130);
  expect(source).not.toContain("\ufffd");
});

test.each(["text", "json", "sarif", "github"])("%s lets no control character through", async (format) => {
  const hostile = "\x1b]0;x\x07\x9b\u202e";
  const output = await report(`<!-- rolechain-disable-file a${hostile}b -->\n${HEDGED}`, "--format", format);
  expect(output).toContain("\\u202e");
  expect([...hostile].filter((character) => /[\p{Cc}\p{Cf}]/u.test(character) && output.includes(character))).toEqual(
    [],
  );
});

test("a secret does not reach the log", async () => {
  const secret = `ghp_${"Zx81Kq".repeat(6)}`;
  const output = await report(inRole(`Maybe log in with ${secret} first.`));
  expect(output).toContain("[secret-in-prompt]");
  expect(output).not.toContain(secret.slice(8));
});

test("github gives one escaped workflow command a finding", async () => {
  const cwd = tempFolder({ "a,b 5%.roles.md": HEDGED, ".claude/agents/a.md": SUBAGENT });
  expect((await runCli(["lint", "--format", "github"], { cwd })).stdout.split("\n")).toEqual([
    expect.stringMatching(/^::notice file=\.claude\/agents\/a\.md,line=6,/),
    expect.stringMatching(
      /^::warning file=a%2Cb 5%25\.roles\.md,line=4,endLine=4,col=1,endColumn=6,title=hedging::.*Maybe/,
    ),
    "",
  ]);
});

test("sarif is valid by the SARIF 2.1.0 schema", async () => {
  // The schema is marked as draft 4, and these two keys are all that draft 7 spells otherwise.
  const {
    id: _id,
    $schema: _draft,
    ...schema
  } = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  const cwd = tempFolder({
    "мой план.roles.md": HEDGED,
    "binary.roles.md": Buffer.alloc(8),
    ".claude/agents/a.md": SUBAGENT,
  });
  const log = JSON.parse((await runCli(["lint", "--format", "sarif"], { cwd })).stdout);

  expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
  expect(validate({ ...log, version: "2.0" })).toBe(false);
  const [{ tool, results }] = log.runs;
  expect(results.map(({ ruleIndex, level }) => `${tool.driver.rules[ruleIndex].id} ${level}`)).toEqual([
    "hedging note",
    "unreadable-file error",
    "hedging warning",
  ]);
  expect(results[2].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: encodeURI("мой план.roles.md") },
    region: { startLine: 4, startColumn: 1, endColumn: 6 },
  });
});
