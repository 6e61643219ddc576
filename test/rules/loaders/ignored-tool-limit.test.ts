import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { described, SUBAGENT } from "./samples.ts";

const check = ruleTester("ignored-tool-limit");

test("renames allowed-tools", () =>
  check(described("Bakes\n[|allowed-tools|]: Read # few"), {
    ...SUBAGENT,
    severity: "error",
    fixed: described("Bakes\ntools: Read # few"),
  }));

test("only warns of another spelling, since an unknown key is never an error", () =>
  check(described("Bakes\n[|disallowed-tools|]: Bash"), {
    ...SUBAGENT,
    severity: "warning",
    fixed: described("Bakes\ndisallowedTools: Bash"),
  }));

test("offers to remove it where tools sets the limit", () =>
  check(described("Bakes\ntools: Read\n[|allowed-tools|]:\n  - Grep"), {
    ...SUBAGENT,
    severity: "warning",
    offers: [described("Bakes\ntools: Read")],
  }));

test("leaves the keys that Claude Code reads", () =>
  check(described("Bakes\ntools: Read\ndisallowedTools: Bash"), SUBAGENT));
