import { expect, test } from "vitest";
import { plan } from "../../server/src/compile.ts";
import { makeInput } from "../../server/src/features/make-input.ts";
import { applyEdits } from "../../server/src/lint/fixes.ts";
import { atCursor } from "../support/cursor.ts";
import { CLEAN } from "../support/prompts.ts";
import { stage } from "../support/rule-tester.ts";

const withLine = (line: string) => CLEAN.replace("Pick", () => `${line}\nPick`);

function refactor(marked: string) {
  const { analysis, start, end, text } = atCursor(marked);
  const fix = makeInput(analysis, { start, end });
  return fix && applyEdits(text, fix.edits);
}

test.each([
  ["- **Due date:** 14 Mar‸ch", "- **Due date:** {{due_date}}", "due_date", "14 March"],
  ["Данные: заказ на 200 0‸00 ₽, скидка 20%", "Данные: заказ на {{заказ}} ₽, скидка 20%", "заказ", "200 000"],
  ["The fuel cap is $1,2‸00.50.", "The fuel cap is ${{cap}}.", "cap", "1,200.50"],
  ["Greet the customer «Анна‸ Лис» first.", "Greet the customer «{{customer}}» first.", "customer", "Анна Лис"],
  [
    "Depot: always start from ‸Elm Road ‸at dawn, loaded.",
    "Depot: always start from {{depot}} at dawn, loaded.",
    "depot",
    "Elm Road",
  ],
  ["Address: Elm‸ Road", "Address: {{address_2}}", "address_2", "Elm Road"],
])("makes an input in %j", (line, expected, name, value) => {
  const text = refactor(withLine(line));
  expect(text).toContain(`\n${expected}\n`);
  expect(plan(...stage(text)).plan.inputs).toContainEqual(expect.objectContaining({ name, default: value }));
});

test.each([
  CLEAN.replace("Pick", "Pi‸ck"),
  CLEAN.replace("Role 1", "Role ‸1"),
  CLEAN.replace("[plate]", "[pla‸te]"),
  CLEAN.replace("for {{address}}", "‸for {{address}}‸"),
  withLine("‸1. Load the van."),
  `---\nbudget: { tokens: 50‸00 }\n---\n${CLEAN}`,
])("offers nothing where there is no value (%#)", (marked) => {
  expect(refactor(marked)).toBeUndefined();
});
