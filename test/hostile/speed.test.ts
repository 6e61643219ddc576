// The bound is far above the time that these take, and far below that of a quadratic search. The benchmark has the figures.
import { expect, test } from "vitest";
import { checkCase } from "../../client/src/runtime/checkpoint/index.ts";
import { lint, plan } from "../../server/src/compile.ts";
import { fixFile } from "../../server/src/lint/fixes.ts";
import { TASKS, task } from "../rules/loaders/samples.ts";
import { inRole, stage } from "../support/rule-tester.ts";
import { ALIAS_BOMB, DENSE_FIGURES, HOSTILE } from "./inputs.ts";

const MOST_CPU_MS = 10_000;

/** By CPU time, which a busy machine hardly changes. */
function quickly<Result>(work: () => Result): Result {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  expect((user + system) / 1000).toBeLessThan(MOST_CPU_MS);
  return result;
}

test.each(Object.entries(HOSTILE))("lints %s", (_, make) => {
  const [path, text] = make();
  quickly(() => lint(...stage(text, { path })));
});

test("fixes thousands of findings", () => {
  const [before, after] = ["Maybe check", "Check"].map((order) => inRole(`${order} the totals.\n`.repeat(5100)));
  expect(quickly(() => fixFile(...stage(before), { unsafe: true })).analysis.file.text).toBe(after);
});

test("finds the roles and the handoff around a flood of look-alikes", () => {
  const { roles } = plan(...stage(HOSTILE["1 MB of titles"]()[1].replaceAll("## Editor", "Editor"))).plan;
  expect(roles.map(({ name, handoff }) => [name, handoff.length])).toEqual([
    ["Tax auditor", 2],
    ["Treasurer", 0],
  ]);
});

test.each(Object.entries(DENSE_FIGURES))("checks 200 KB of %s", (_, dense) => {
  expect(quickly(() => checkCase(dense)).findings).toContainEqual(expect.objectContaining({ kind: "invented" }));
});

const header = (lines: string) => `---\n${lines}\n---\n${inRole("Check the totals.")}`;
const subagent = { path: ".claude/agents/auditor.md" };

test.each([
  ["a file past 4 MB", "a".repeat(4 * 1024 * 1024 + 1), {}, /4 MB/],
  ["a front matter past 128 KB", header(`name: ${"a".repeat(140_000)}`), {}, /128 KB/],
  ["a subagent's front matter past 128 KB", header(`name: a\ndescription: ${"a".repeat(140_000)}`), subagent, /128 KB/],
  ["more than 200 roles", HOSTILE["5,000 roles"]()[1], {}, /200 roles/],
  ["more than 10,000 placeholders", inRole("Check {{total}}.\n".repeat(10_001)), {}, /10000 placeholders/],
  ["an alias bomb in a role file", header(ALIAS_BOMB), {}, /aliases/],
  ["an alias bomb in a subagent", header(`name: a\ndescription: b\n${ALIAS_BOMB}`), subagent, /aliases/],
  ["an alias bomb in a crew", task("bake") + ALIAS_BOMB, TASKS, /aliases/],
  ["a crew's file past 128 KB", task("bake").repeat(3000), TASKS, /not checked.*128 KB/],
  ["YAML that is nested without end", header(`keep: ${"[".repeat(50_000)}`), {}, /nested/],
])("refuses %s, and names the cause", (_, text, scene, cause) => {
  const errors = quickly(() => lint(...stage(text, scene))).filter(({ severity }) => severity === "error");
  expect(errors.map(({ message }) => message).join("\n")).toMatch(cause);
});

test("stops a rule after 5,000 findings, says so, and calls no later suppression idle", () => {
  const suppressed = "<!-- rolechain-disable-next-line hedging -->\nMaybe check the dates.\n";
  const findings = lint(...stage(inRole(`${"Maybe check the totals.\n".repeat(5100)}${suppressed}`)));
  expect(findings).toHaveLength(5001);
  expect(findings.at(-1)).toMatchObject({ rule: "hedging", message: expect.stringMatching(/stops here/) });
});

test("finds a slot that blocks the run below thousands of its rule's warnings", () => {
  const text = `${HOSTILE["5,000 mentions of a role"]()[1]}${"Use `other` from Role 1.\n".repeat(500)}Quote {{Totl}}.\n`;
  const findings = lint(...stage(text)).filter(({ rule }) => rule === "unknown-reference");
  expect(findings.slice(-2)).toMatchObject([
    { severity: "warning", message: expect.stringMatching(/stops here/) },
    { severity: "error", message: expect.stringMatching(/"Totl"/) },
  ]);
});

test.each(["\n", "\r\n"])("passes on a long run of data whole, and reads what follows it (%j)", (lineEnd) => {
  const data = `${"17\n\n".repeat(12_000)}{{n}}\n`;
  const file = stage(inRole(`${data}Maybe check the totals.`).replaceAll("\n", lineEnd));
  expect(lint(...file)).toMatchObject([{ rule: "hedging" }]);
  const [role] = plan(...file).plan.roles;
  expect(role.section.map((part) => (part.input ? `{{${part.input}}}` : part)).join("")).toContain(data);
});

test("reads the prose and the inputs in the middle of a flood of data, and sends the data whole", () => {
  const rows = "1001,Acme,2031-03-14,12.50\n".repeat(10_000);
  const body = `${rows}\nMaybe check the totals of these orders against the ledger.\n\n7,{{client}},0\n${rows}`;
  const file = stage(inRole(body));
  expect(lint(...file)).toMatchObject([
    { rule: "not-checked", message: expect.stringMatching(/^Between lines \d+ and \d+/) },
    { rule: "hedging" },
  ]);
  expect(plan(...file).blockers).toEqual([]);
  const [role] = plan(...file).plan.roles;
  expect(role.section.map((part) => (part.input ? `{{${part.input}}}` : part)).join("")).toContain(body.trimEnd());
});

test.each(["labels", "CSV", "JSON lines", "tags", "chat"])(
  "finds the handoff and the next role below 1 MB of %s",
  (data) => {
    const { roles } = plan(...stage(HOSTILE[`1 MB of ${data}`]()[1])).plan;
    expect(roles.map(({ name, handoff }) => [name, handoff.map((field) => field.name)])).toEqual([
      ["Tax auditor", ["Total", "Risk"]],
      ["Treasurer", []],
    ]);
  },
);

test("finds a role below a log of steps", () => {
  const { roles } = plan(...stage(HOSTILE["1 MB of logged steps"]()[1])).plan;
  expect(roles.map(({ name }) => name)).toEqual(["Tax auditor", "Treasurer"]);
});

test("says that a rule has stopped even where that line is silenced", () => {
  const silenced = `<!-- rolechain-disable-next-line hedging -->\n${"Maybe check the totals. ".repeat(5001)}`;
  expect(lint(...stage(inRole(silenced)))).toMatchObject([{ message: expect.stringMatching(/stops here/) }]);
});

test.each(["\n", "\r\n", "\r"])("reads the layout that follows a long stretch of data (%j)", (lineEnd) => {
  const parts = ["Total", "Count", "Tax", "Fee", "Net", "Due", "Paid", "Rate", "Term"];
  const text = [
    `Step 1: Tax auditor\n${"row 1 of the ledger\n".repeat(10_000)}${"7\n".repeat(20)}{year}`,
    `<!-- old\n${"42\n".repeat(12)}-->\n1${"\n".repeat(20)}Pass on:\n- ${parts.join("\n- ")}`,
    "Step 2: Editor\nWrite the final reply.",
    "---",
    "Answer in French, always.",
  ].join("\n\n");
  const { roles, inputs, shared } = plan(...stage(text.replaceAll("\n", lineEnd))).plan;
  expect(roles.map(({ name }) => name)).toEqual(["Tax auditor", "Editor"]);
  expect(roles[0].handoff.map(({ name }) => name)).toEqual(parts);
  expect(roles[0].section.at(-1)).toContain(`1${"\n".repeat(20)}Pass on:`);
  expect(roles[0].section.at(-1)).not.toContain("42");
  expect(inputs.map(({ name }) => name)).toEqual(["year"]);
  expect(shared).toEqual(["Answer in French, always."]);
});
