import { expect, test } from "vitest";
import { lint, plan } from "../../server/src/compile.ts";
import { inRole, stage } from "../support/rule-tester.ts";
import { agent, inAgent, inCommand } from "./joints/project.ts";

const orders = (count: number) => "Compare the invoice with the ledger.\n".repeat(count);

test("a bare header far down a file is a role", () => {
  const text = `**Tax auditor**\n${orders(5100)}Pass on: Total, Risk.\n\n**Treasurer**\nWrite the final reply.\n`;
  expect(plan(...stage(text)).plan.roles.map(({ name }) => name)).toEqual(["Tax auditor", "Treasurer"]);
  expect(lint(...stage(text))).toEqual([]);
});

test("a closing order and a handoff count in the middle of a long role", () => {
  const [first, last] = ["Pass on: Total, Risk.", "Write the final reply."].map((order) => orders(600) + order);
  const text = `Role 1: Tax auditor\n${first}\n${orders(600)}\nRole 2: Treasurer\n${last}\n${orders(600)}`;
  expect(lint(...stage(text))).toEqual([]);
  expect(lint(...stage(text.replace("Write the final reply.", "")))).toMatchObject([{ rule: "missing-closure" }]);
});

test("5,000 roles are refused in one finding", () => {
  const text = Array.from({ length: 5000 }, (_, at) => `Role ${at + 1}: Assistant\nMaybe help.\n`).join("\n");
  expect(lint(...stage(text))).toMatchObject([{ rule: "unreadable-file", line: 601 }]);
});

test("a command that is too long for its names to be read says so, and does not run", () => {
  const file = stage(`Launch the \`dough-mxer\` agent.\n${orders(6000)}`, inCommand());
  expect(lint(...file)).toMatchObject([{ rule: "not-checked", message: expect.stringMatching(/200000 characters/) }]);
  expect(plan(...file).blockers).toMatchObject([{ rule: "not-checked" }]);
});

test("an agent of that length has no role to lose, and still runs", () => {
  const file = stage(agent("baker", "", `${orders(6000)}Return only the total.`), inAgent());
  expect(lint(...file)).toMatchObject([{ rule: "not-checked" }]);
  expect(plan(...file).blockers).toEqual([]);
});

test("a handoff says where its checked fields end", () => {
  const fields = (count: number) => Array.from({ length: count }, (_, at) => `- Total ${at}: [amount]\n`).join("");
  const chain = (count: number) => inRole(`Pass on:\n${fields(count)}\nRole 2: Treasurer\nWrite the final reply.`);
  expect(lint(...stage(chain(70)))).toMatchObject([{ rule: "not-checked", line: 62 }]);
  expect(lint(...stage(chain(59)))).toEqual([]);
});

test("a name is checked at the end of a long line", () => {
  const line = `${orders(200).replaceAll("\n", " ")}Launch the \`dough-mxer\` agent. Run \`/order-flur\`.`;
  expect(lint(...stage(line, inCommand()))).toMatchObject([{ rule: "unknown-agent" }, { rule: "unknown-skill" }]);
});
