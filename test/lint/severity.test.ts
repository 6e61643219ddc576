import { expect, test } from "vitest";
import { lint, plan } from "../../server/src/compile.ts";
import { CLEAN, HEDGED, SUBAGENT } from "../support/prompts.ts";
import { type Scene, stage } from "../support/rule-tester.ts";

const severities = (text: string, scene?: Scene) => lint(...stage(text, scene)).map(({ severity }) => severity);

test("a fault of wording is a warning in a role file, and info in another tool's", () => {
  expect(severities(HEDGED)).toEqual(["warning"]);
  expect(severities(SUBAGENT, { path: ".claude/agents/a.md" })).toEqual(["info"]);
});

test("the config sets a severity for both", () => {
  expect(severities(HEDGED, { config: { rules: { hedging: "off" } } })).toEqual([]);
  expect(severities(SUBAGENT, { path: ".claude/agents/a.md", config: { rules: { hedging: "error" } } })).toEqual([
    "error",
  ]);
});

test("a report that is only a guess stays below its rule's severity", () => {
  const text = `---\nname: Trip\nmodle: small\n---\n${CLEAN}`;
  expect(severities(text)).toEqual(["warning"]);
  expect(severities(text, { config: { rules: { "invalid-front-matter": "info" } } })).toEqual(["info"]);
});

test("a text past the limit is refused, whatever its comments say", () => {
  const staged = stage(`<!-- rolechain-disable-file -->\n${"word ".repeat(900_000)}`);
  expect(lint(...staged)).toMatchObject([{ rule: "unreadable-file", message: expect.stringContaining("4 MB") }]);
  expect(plan(...staged).blockers).toHaveLength(1);
});
