import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("duplicate-name");
const chain = (...headers: string[]) => headers.map((header) => `${header}\nPass on: title, text.\n`).join("\n");

test("two neighbours of one name", () => check(chain("Role 1: Editor", "Role 2: [|editor|]"), { severity: "warning" }));

test("a role that comes back is only noted, until a setting names it", () => {
  const text = chain("Role 1: Writer", "Role 2: Editor", "Role 3: [|Writer|]");
  check(text, { severity: "info" });
  check(`---\nroles:\n  Writer: { approve: true }\n---\n${text}`, { severity: "warning" });
});

test("a number given twice", () => check(chain("Role 1: Writer", "Role 2: Editor", "[|Role 2: Printer|]")));

test("a field named twice", () =>
  check("Role 1: Writer\nPass on:\nTitle: [text]\n[|title|]: [text]\nBody: [text]\n\nRole 2: Editor\nPublish it.\n"));
