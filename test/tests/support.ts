import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { project } from "../support/runs.ts";

export const [CLERK, ACCOUNTANT, WRITER] = ["Claims clerk", "Refund accountant", "Support writer"];
export const REFUND = `## Role 1: Claims clerk
Read {{complaint}} and name the item.
Pass to the next role:
Item: [name]

## Role 2: Refund accountant
Choose the refund for {{Item}}.
Pass to the next role:
Item: [name]
Refund: [amount]

## Role 3: Support writer
Write the final reply and close the task.
`;

export const PLATE = `cases:
  - name: a plate
    inputs: { complaint: The plate came broken. }
    expect:
      Item: plate
      Refund: 60
      answer: { contains: "$60", excludes: voucher }
`;

export const NO_SERVICE = { env: { ANTHROPIC_API_KEY: "", ANTHROPIC_BASE_URL: "http://127.0.0.1:1" } };

/** A chain with its tests. The commands run one case at a time, so that scripted replies arrive in order. */
export async function testedProject(tests = PLATE, prompt = REFUND, files: Record<string, string> = {}) {
  const made = await project(prompt, { "chain.tests.yaml": tests, ...files });
  const { root, model } = made;
  const read = (name: string) => readFileSync(join(root, name), "utf8");
  return {
    ...made,
    read,
    edit: (name: string, from: string | RegExp, to: string) =>
      writeFileSync(join(root, name), read(name).replace(from, to)),
    live: (...args: string[]) => made.json(["test", "--concurrency", "1", ...args]),
    replay: (...args: string[]) => made.json(["test", "--replay", ...args], NO_SERVICE),
    /** Queues the replies of one whole run. */
    willReply({ item = "plate", refund = 60, answer = "" } = {}) {
      model.scriptRole(CLERK, { fields: { Item: item } });
      model.scriptRole(ACCOUNTANT, { fields: { Item: item, Refund: { value: refund, unit: "$" } } });
      model.scriptRole(WRITER, answer || `We refund $${refund} for the ${item}.`);
    },
  };
}
