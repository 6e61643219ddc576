import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { described, SUBAGENT } from "./samples.ts";

const check = ruleTester("cut-description");

test("quotes a description that is cut at a hash", () =>
  check(described('Bakes "loaf" [|#12 daily|]'), {
    ...SUBAGENT,
    severity: "error",
    fixed: described('"Bakes \\"loaf\\" #12 daily"'),
  }));

test("only warns where the hash may open a comment", () =>
  check(described("Counts the [|# of loaves|]"), {
    ...SUBAGENT,
    severity: "warning",
    fixed: described('"Counts the # of loaves"'),
  }));

test.each([
  "Knows C# well",
  '"Bakes #12"',
  "Bakes. # shorten this",
  "Bakes  # shorten",
  "Bakes # TODO",
  "Bakes: loaf #12",
  ">\n  Bakes #12",
])("leaves %j", (lines) => check(described(lines), SUBAGENT));

test("replaces dashes that end the front matter early", () =>
  check(described("Bakes [|---|] daily\ntools: Read"), {
    ...SUBAGENT,
    severity: "error",
    fixed: described("Bakes — daily\ntools: Read"),
  }));

test("leaves a rule in the body", () => check(`${described("Bakes")}\n---\nKnead.\n`, SUBAGENT));
