import { expect, test } from "vitest";
import { renameAt } from "../../server/src/features/rename.ts";
import { applyEdits } from "../../server/src/lint/fixes.ts";
import { atCursor } from "../support/cursor.ts";

const CHAIN = `## Role 1: Claims clerk
Read {{complaint}} and name the item.
Pass to the next role:
Item: [name]

## Role 2: Refund accountant
Choose a sum.
Pass to the next role:
Item: [name]
Refund: [amount]

## Role 3: Support writer
Write the final reply and close the task.
`;

const TESTS = `cases:
  - name: Refund
    inputs: &given { complaint: Refund me. }
    answers: { Claims clerk: The plate. }
    accept: [Claims clerk]
    expect:
      Claims clerk.Item: plate
      Claims clerk.findings: none
      Claims clerk: { contains: Refund }
      Item: plate
      refund: 60
      "Refund accountant.Refund": 60
      status: completed
  - inputs: *given
`;

function renamed(mark: string, name: string, tests = TESTS) {
  const scene = { path: "chain.roles.md", neighbours: { "chain.tests.yaml": tests } };
  const { analysis, start } = atCursor(CHAIN.replace(mark.replace("‸", ""), mark), scene);
  const edits = renameAt(analysis, start, name).filter(({ span }) => span.file.endsWith(".yaml"));
  const sure = edits.filter(({ doubt }) => !doubt);
  return { sure: applyEdits(tests, sure), all: applyEdits(tests, edits) };
}

test.each([
  ["Claims c‸lerk", "Intake nurse", TESTS.replaceAll("Claims clerk", "Intake nurse")],
  ["{{com‸plaint", "letter", TESTS.replace("complaint", "letter")],
  ["Re‸fund: [", "Payout", TESTS.replace("refund:", "Payout:").replace(".Refund", ".Payout")],
  ["Re‸fund: [", "status", TESTS.replace("refund:", "Refund accountant.status:").replace(".Refund", ".status")],
  ["Support w‸riter", "Letter writer", TESTS],
])("the tests follow a rename of %s to %s", (mark, name, expected) => {
  expect(renamed(mark, name)).toEqual({ sure: expected, all: expected });
});

test("a field that waits for the author in the chain waits in the tests too", () => {
  expect(renamed("It‸em: [", "Product")).toEqual({
    sure: TESTS.replace(".Item", ".Product"),
    all: TESTS.replaceAll("Item", "Product"),
  });
});

test("the tests of another chain are left alone", () => {
  const tests = `chain: other.roles.md\n${TESTS}`;
  expect(renamed("Re‸fund: [", "Payout", tests).all).toBe(tests);
});
