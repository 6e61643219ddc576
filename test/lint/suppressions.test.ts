import { expect, test } from "vitest";
import { lint, plan } from "../../server/src/compile.ts";
import { CLEAN } from "../support/prompts.ts";
import { inRole, ruleTester, stage } from "../support/rule-tester.ts";

const hedging = ruleTester("hedging");
const unused = ruleTester("unused-suppression");
const nextLine = (rules: string) => `<!-- rolechain-disable-next-line ${rules} -->`;

test.each([
  nextLine("hedging"),
  nextLine("abstract-parameter, hedging -- the customer's wording"),
  "<!--rolechain-disable-next-line-->",
  `${nextLine("hedging")}\n`,
  `${nextLine("hedging")}\n${nextLine("abstract-parameter")}`,
])("%j silences the next line and no other", (comment) =>
  hedging(inRole(`${comment}\nMaybe check the totals.\n[|Maybe|] sign it.`), {
    fixed: inRole(`${comment}\nMaybe check the totals.\nSign it.`),
  }),
);

test("a comment at the end of a line is for the line below, and leaves its own line to the comment above", () =>
  hedging(inRole(`${nextLine("hedging")}\nMaybe check the totals. ${nextLine("hedging")}\nMaybe sign it.`)));

test("a comment for the file works from anywhere in it", () =>
  hedging(inRole("Maybe check the totals.\nMaybe sign it.\n<!-- rolechain-disable-file hedging -->")));

test("a quoted comment is only an example", () => unused(inRole(`Explain what \`${nextLine("hedging")}\` does.`)));

test("reports a comment that silences nothing, and removes its line", () =>
  unused(inRole(`[|${nextLine("hedging")}|]\nCheck the totals.`), { fixed: inRole("Check the totals.") }));

test("removes only the idle rules from a list", () =>
  unused(inRole(`${nextLine("[|generic-role|], hedging, [|missing-closure|]")}\nMaybe check the totals.`), {
    fixed: inRole(`${nextLine("hedging")}\nMaybe check the totals.`),
  }));

test("suggests the rule that a misspelt name means", () =>
  unused(inRole(`${nextLine("[|hedgng|]")}\nMaybe check the totals.`), {
    message: 'Did you mean "hedging"',
    offers: [inRole(`${nextLine("hedging")}\nMaybe check the totals.`)],
  }));

test("leaves a comment alone while the config has its rule off", () =>
  unused(inRole(`${nextLine("hedging")}\nMaybe check the totals.`), { config: { rules: { hedging: "off" } } }));

test("neither a comment nor the config lifts a blocker", () => {
  const text = `---\nroles:\n  Pilot: { approve: true }\n---\n<!-- rolechain-disable-file -->\n${CLEAN}`;
  const staged = stage(text, { config: { rules: { "invalid-front-matter": "off", "unknown-reference": "off" } } });
  expect(lint(...staged).filter(({ severity }) => severity === "error")).toEqual([]);
  expect(plan(...staged).blockers).toMatchObject([{ line: 3, message: expect.stringContaining("Pilot") }]);
});
