import { expect, test } from "vitest";
import { fixFile } from "../../server/src/lint/fixes.ts";
import { CLEAN, HEDGED, IDLE_COMMENT } from "../support/prompts.ts";
import { inRole, stage } from "../support/rule-tester.ts";

const fix = (text: string, unsafe: boolean, rule?: string) => fixFile(...stage(text), { unsafe, rule });

test("rewords only when it is told to", () => {
  expect(fix(IDLE_COMMENT, false).analysis.file.text).toBe(CLEAN);
  expect(fix(HEDGED, false).analysis.file.text).toBe(HEDGED);
  expect(fix(HEDGED, true)).toMatchObject({ count: 1, analysis: { file: { text: CLEAN }, faults: [] } });
});

test("fixes that touch one another are applied in turn", () => {
  const comments = "<!-- rolechain-disable-next-line hedging -->\n".repeat(5);
  expect(fix(CLEAN.replace("Pick", `${comments}Pick`), false)).toMatchObject({
    count: 5,
    analysis: { file: { text: CLEAN } },
  });
});

test("thousands of fixes settle", () => {
  const { count, analysis } = fix(inRole("Maybe check the totals.\n".repeat(5000)), true, "hedging");
  expect(count).toBe(5000);
  expect(analysis.file.text).toBe(inRole("Check the totals.\n".repeat(5000)));
});
