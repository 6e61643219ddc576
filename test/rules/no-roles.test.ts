import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("no-roles");

test("points at the first line of a role file with no header", () =>
  check("\n[|Count the boxes.|]\nSign the sheet.\n", { severity: "error" }));

test("another tool's prompt needs no header", () => check("Count the boxes.\n", { path: "count.prompt.md" }));
