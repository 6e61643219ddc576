import { expect, test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("missing-approval");
const chain = (settings: string, order: string) =>
  `---\nroles:\n${settings}\n---\nRole 1: Claims analyst\nPass on: payee, amount.\n\nRole 2: Cashier\n${order}\n`;
const ALLOWED = "  Cashier: { tools: { bank/transfer: allow } }";
const GATE = [expect.stringMatching(/Claims analyst:\s+(\{ )?approve: true/)];

test.each(["[|Pay|] the amount.", "[|Оплатите|] счёт."])("offers a gate before %s", (order) =>
  check(chain(ALLOWED, order), { severity: "warning", offers: GATE }),
);

test("notes that a role's own gate comes after its calls", () =>
  check(chain("  Cashier: { approve: true, tools: { bank/transfer: allow } }", "[|Pay|] the amount."), {
    severity: "info",
    offers: GATE,
  }));

test.each([
  ["an earlier gate", `  Claims analyst: { approve: true }\n${ALLOWED}`, "Pay the amount."],
  ["a tool that asks", "  Cashier: { tools: [bank/transfer] }", "Pay the amount."],
  ["a tool that only reads", "  Cashier: { tools: { bank/get_balance: allow } }", "Pay the amount."],
  ["no tools", "  Cashier: { effort: low }", "Pay the amount."],
  ["a ban", ALLOWED, "Do not pay the amount."],
  ["a handoff", ALLOWED, "Send the total to the next role."],
])("is quiet with %s", (_, settings, order) => check(chain(settings, order)));
