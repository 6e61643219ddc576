import { expect, test } from "vitest";
import { parse } from "yaml";
import { suppressionFixes } from "../../server/src/features/suppress.ts";
import { analyse } from "../../server/src/lint/analyse.ts";
import { applyEdits } from "../../server/src/lint/fixes.ts";
import { CLEAN, HEDGED } from "../support/prompts.ts";
import { inRole, type Scene, stage } from "../support/rule-tester.ts";

/** The text after each way of silencing the rule's first finding, which must then be gone. */
function silence(text: string, id: string, scene?: Scene) {
  const analysis = analyse(...stage(text, scene));
  const results = suppressionFixes(
    analysis,
    analysis.faults.find(({ rule }) => rule === id),
  ).map(({ edits }) => applyEdits(text, edits));
  const others = analysis.faults.map(({ rule }) => rule).filter((rule) => rule !== id);
  for (const result of results) expect(analyse(...stage(result, scene)).faults.map(({ rule }) => rule)).toEqual(others);
  return results;
}

test("goes above the line, or below the front matter", () => {
  const settings = "---\r\nname: Trip\r\n---\r\n";
  const body = HEDGED.replaceAll("\n", "\r\n");
  expect(silence(settings + body, "hedging")).toEqual([
    settings + body.replace("Maybe", "<!-- rolechain-disable-next-line hedging -->\r\nMaybe"),
    `${settings}<!-- rolechain-disable-file hedging -->\r\n${body}`,
  ]);
});

test("joins a comment that is already there", () => {
  const text = inRole(
    "<!-- rolechain-disable-next-line abstract-parameter -- on purpose -->\nMaybe stay within a reasonable budget.",
  );
  expect(silence(text, "hedging")[0]).toBe(text.replace("parameter", "parameter, hedging"));
});

test("is a YAML comment inside the front matter", () => {
  const [line] = silence(`---\nname: Trip\nmodle: small\n---\n${CLEAN}`, "invalid-front-matter");
  expect(line).toContain("\n# rolechain-disable-next-line invalid-front-matter\nmodle:");
});

test.each([
  ">\n    Open the books.\n    Maybe check the totals.",
  "Open the books.\n    Maybe check the totals.",
  '\n    "Open the books.\n    Maybe check the totals."',
])("stays out of the YAML value %j", (value) => {
  const text = `audit:\n  description: ${value}\n  expected_output: A list of errors\n  agent: auditor\n`;
  const neighbours = {
    "config/agents.yaml": "auditor:\n  role: Tax auditor\n  goal: Find errors\n  backstory: Ten years of audits\n",
  };
  const [line, file] = silence(text, "hedging", { path: "config/tasks.yaml", neighbours });
  expect(line).toContain("audit:\n  # rolechain-disable-next-line hedging\n  description:");
  expect([parse(line), parse(file)]).toEqual([parse(text), parse(text)]);
});

test("is not offered for a fault that blocks the run", () => {
  expect(silence(`---\nmode: fast\n---\n${CLEAN}`, "invalid-front-matter")).toEqual([]);
});

test.each([
  ["below a line that has no full stop", "Free slots: {{slots}}\nKeep the patient with their own doctor if possible."],
  ["between two sentences", "Open the books.\nMaybe check the totals."],
  ["inside a wrapped sentence", "Open the books of the last quarter and then check each of the\ntotals if possible."],
])("silences a finding %s, and the comment counts as used", (_, body) => {
  expect(silence(inRole(body), "hedging")).toHaveLength(2);
});

test("stays out of a front matter that is out of place", () => {
  const text = "```yaml\n---\nname: Auditor\nagents: [Clerk]\n---\n```\nAudit it.\n";
  expect(silence(text, "unknown-agent", { path: "a.agent.md" })).toEqual([
    `<!-- rolechain-disable-file unknown-agent -->\n${text}`,
  ]);
});
