import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { AGENT, withHandoffs } from "./samples.ts";

const check = ruleTester("invalid-handoff");
const labelled = (...labels) =>
  withHandoffs(labels.map((label) => `  - { label: ${label}, agent: packer, prompt: "" }`).join("\n"));

test("adds a missing prompt", () =>
  check(withHandoffs("  - [|label|]: Pack\n    agent: packer # last"), {
    ...AGENT,
    severity: "error",
    fixed: withHandoffs('  - label: Pack\n    agent: packer # last\n    prompt: ""'),
  }));

test("adds a label that VS Code accepts", () =>
  check(withHandoffs("  - { [|agent|]: Упаковщик, prompt: Go }"), {
    ...AGENT,
    fixed: withHandoffs("  - { agent: Упаковщик, prompt: Go, label: 1. Упаковщик }"),
  }));

test("asks for a missing agent", () =>
  check(withHandoffs("  - [|label|]: Pack\n    prompt: Go"), {
    ...AGENT,
    offers: [withHandoffs("  - label: Pack\n    prompt: Go\n    agent: [|agent|]")],
  }));

test("renames another key that names the agent", () =>
  check(withHandoffs("  - [|target|]: packer\n    label: Pack\n    prompt: Go"), {
    ...AGENT,
    severity: "error",
    fixed: withHandoffs("  - agent: packer\n    label: Pack\n    prompt: Go"),
  }));

test("completes a bare name", () => check(withHandoffs("  - [|packer|]"), { ...AGENT, fixed: labelled("packer") }));

test("numbers a Cyrillic label and a repeated one", () =>
  check(labelled("[|Упаковать|]", "Pack", "[|pack|]"), {
    ...AGENT,
    severity: "warning",
    fixed: labelled("1. Упаковать", "Pack", "pack (3)"),
  }));

test("leaves an empty prompt and an unknown key", () =>
  check(withHandoffs("  - label: Pack\n    agent: packer\n    prompt:\n    colour: red"), AGENT));
