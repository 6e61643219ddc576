import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("untrusted-to-tool");
const chain = (clerk: string, untrusted = true) => `---
inputs:
  letter: { untrusted: ${untrusted} }
  folder: {}
roles:
  Filing clerk: ${clerk}
---
Role 1: Translator
Translate {{letter}}. Pass on: sender, text.

Role 2: Filing clerk
File it under {{folder}}.
`;

test("reaches a role directly", () => check(chain("{ tools: { [|files/write|]: allow } }"), { message: /"letter"/ }));

test("reaches a role through a handoff", () =>
  check(chain("{ receives: [folder, Translator], tools: { [|files/write|]: allow } }")));

test.each([
  ["the tool asks", chain("{ tools: { files/write: ask } }")],
  ["receives keeps it out", chain("{ receives: [folder], tools: { files/write: allow } }")],
  ["the input is trusted", chain("{ tools: { files/write: allow } }", false)],
])("is quiet when %s", (_, text) => check(text));
