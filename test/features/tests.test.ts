import { describe, expect, test } from "vitest";
import { planTests } from "../../server/src/compile.ts";
import { addTest } from "../../server/src/features/add-test.ts";
import { completionsAt } from "../../server/src/features/completion.ts";
import { hoverAt } from "../../server/src/features/hover.ts";
import { atCursor } from "../support/cursor.ts";
import { stage } from "../support/rule-tester.ts";
import { example } from "../support/runs.ts";

const SCENE = { path: "refund.tests.yaml", neighbours: { "refund.roles.md": example("refund") } };
const inCase = (lines: string) => `cases:\n  - name: first\n    expect: { Refund: 1 }\n  - name: second\n${lines}\n`;

function offered(marked: string) {
  const { analysis, start } = atCursor(marked, SCENE);
  return completionsAt(analysis, start).map(({ text }) => text);
}

test.each([
  ["‸", ["cases: ", "chain: "]],
  [inCase("    inputs:\n      complaint: a\n      ‸"), ["order_total: "]],
  [inCase("    inputs: { complaint: { ‸ } }"), ["file: "]],
  [inCase("    inputs:\n      complaint: |\n        The f‸"), []],
  [inCase("    expect:\n      At fault: ‸"), ["shop", "carrier", "customer"]],
  [inCase("    expect: { status:‸ }"), [" completed", " waiting", " failed"]],
  [inCase("    expect:\n      findings: { ‸ }"), ["contains: ", "excludes: "]],
  [inCase("    accept:\n      - ‸"), ["Claims analyst", "Refund accountant", "Head of support"]],
  [inCase("    # ‸"), []],
])("completes %j", (marked, texts) => {
  expect(offered(marked)).toEqual(texts);
  expect(offered(marked.replaceAll("\n", "\r\n"))).toEqual(texts);
});

test("offers the keys and fields that this case still lacks", () => {
  expect(offered(inCase("    ‸")).slice(0, 2)).toEqual(["inputs: ", "expect: "]);
  expect(offered(inCase("  - ‸"))).toContain("name: ");
  const fields = offered(inCase("    expect:\n      ‸\n      Damage: a"));
  expect(fields).toEqual(expect.arrayContaining(["Refund: ", "answer: ", "Refund accountant.Refund: "]));
  expect(fields).not.toContain("Damage: ");
});

test.each([
  ["    expect: { Ref‸und: 60 }", "Passed on by Refund accountant"],
  ["    pass_r‸ate: 0.8", "share of runs"],
  ["    expect:\n      answer:\n        exc‸ludes: voucher", "must not occur"],
])("explains %j", (lines, words) => {
  const { analysis, start } = atCursor(inCase(lines), SCENE);
  expect(hoverAt(analysis, start)?.markdown).toContain(words);
});

describe("a case is added", () => {
  const added = {
    name: "новый: #1",
    inputs: [
      { name: "complaint", text: '  Two lines,\n\n"quoted": yes\n' },
      { name: "order_total", text: "0180" },
    ],
    answers: [{ role: "Claims analyst", texts: ["no", null] }],
    accept: [],
    expect: [
      { subject: { kind: "field", field: "Refund" }, check: { kind: "equals", value: "60" } },
      { subject: { kind: "answer" }, check: { kind: "contains", value: "1.10" } },
    ],
  };
  function withCase(text: string) {
    const [file, { neighbours }] = stage(text, SCENE);
    const edit = addTest(file, "/project/refund.roles.md", added, neighbours);
    return "refusal" in edit ? edit.refusal : text.slice(0, edit.start) + edit.text + text.slice(edit.end);
  }

  test.each([
    "",
    "# Mine.",
    "cases:\n",
    "cases: []\n",
    "chain: refund.roles.md\n",
    "cases:\n- name: a  # Mine.\n",
    "cases:\r\n    -   name: a\r\n        inputs:\r\n          complaint: |\r\n            Text.\r\nchain: refund.roles.md",
    "cases: [{ name: a }]\n",
  ])("to %j, and reads back the same", (text) => {
    const written = withCase(text);
    const { suite, blockers } = planTests(...stage(written, SCENE));
    expect([blockers, suite.cases.at(-1)]).toMatchObject([[], added]);
    expect(written.includes("# Mine.")).toBe(text.includes("# Mine."));
  });

  test.each([
    ["cases: [a", "mend its errors"],
    ["chain: other.md\n", "another chain"],
    ['cases:\n  - name: "новый: #1"\n', "also named"],
  ])("never to %j", (text, cause) => expect(withCase(text)).toContain(cause));
});
