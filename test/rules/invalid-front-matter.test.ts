import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("invalid-front-matter");
const chain = (frontMatter: string) => `---\n${frontMatter}\n---\nRole 1: Cashier\nPay {{sum}}.\n`;

test("a capital in a key does not turn the front matter into prose", () =>
  check(chain("[|Keep|]: [sum]"), { severity: "warning", fixed: chain("keep: [sum]") }));

test("a slip that would drop a gate is an error", () =>
  check(chain("[|role|]:\n  Cashier: { approve: true }"), {
    severity: "error",
    fixed: chain("roles:\n  Cashier: { approve: true }"),
  }));
