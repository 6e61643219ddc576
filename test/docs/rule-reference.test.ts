import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ruleProperties, ruleReference } from "../../scripts/rule-reference.ts";
import schema from "../../server/schemas/config.schema.json";
import { lint } from "../../server/src/compile.ts";
import { rules } from "../../server/src/rules/index.ts";
import { stage } from "../support/rule-tester.ts";

test("the rule reference and the config's schema are up to date", () => {
  const advice = "stale: run `npm run generate`";
  expect(readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8"), advice).toBe(ruleReference());
  expect(schema.definitions.rules.properties, advice).toEqual(ruleProperties());
});

test.each(rules.flatMap(({ id, example }) => (example ? [{ id, ...example }] : [])))(
  "the examples of $id are true",
  ({ id, flagged, clean, path, beside }) => {
    const rulesIn = (text: string) => lint(...stage(text, { path, neighbours: beside })).map(({ rule }) => rule);
    expect(rulesIn(flagged)).toContain(id);
    expect(rulesIn(clean)).not.toContain(id);
  },
);
