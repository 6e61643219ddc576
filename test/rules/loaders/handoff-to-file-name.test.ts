import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { AGENT, handingTo, withHeader } from "./samples.ts";

const check = ruleTester("handoff-to-file-name");

test.each([
  ["[|taster|]", "Bread taster"],
  ["'[|taster.agent.md|]'", "'Bread taster'"],
  ["[|packer.md|]", "packer"],
])("writes the name in place of %s", (written, meant) =>
  check(handingTo(written), { ...AGENT, severity: "error", fixed: handingTo(meant) }),
);

test.each(["Bread taster", "packer"])("leaves %s", (name) => check(handingTo(name), AGENT));

test("warns of a file name in a list of subagents", () =>
  check(withHeader("agents: [packer, [|taster|]]"), {
    ...AGENT,
    severity: "warning",
    fixed: withHeader("agents: [packer, Bread taster]"),
  }));

test("warns of a file name in a prompt file", () =>
  check(withHeader("agent: [|taster|]"), {
    ...AGENT,
    path: ".github/prompts/go.prompt.md",
    fixed: withHeader("agent: Bread taster"),
  }));
