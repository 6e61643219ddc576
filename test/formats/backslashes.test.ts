import { expect, test } from "vitest";
import { planOf } from "../support/plans.ts";
import { inRole, ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("ambiguous-backslash");

/** What the model is sent, with each input as ‹name›. */
function sent(line: string): string {
  const section = planOf(inRole(line)).roles[0]?.section ?? [];
  const parts = section.map((part) => (typeof part === "string" ? part : `‹${"input" in part ? part.input : ""}›`));
  return parts.join("").split("\n").slice(1).join("\n").trim();
}

test.each([
  ["Greet them with \\{{name}}, for {{shop}}.", "Greet them with {{name}}, for ‹shop›."],
  ['Write "\\{{a}}" and `\\{{b}}` (\\{{c}}).', 'Write "{{a}}" and `{{b}}` ({{c}}).'],
  ["Name it \\{{first}}_\\{{last}}\\{{id}}.pdf", "Name it {{first}}_{{last}}{{id}}.pdf"],
  ["Link to https://example.com/\\{{id}}?a=\\{{b}}", "Link to https://example.com/{{id}}?a={{b}}"],
  ["Use $\\{{ secrets.KEY }} and \\{% if a %}.", "Use ${{ secrets.KEY }} and {% if a %}."],
  ["Open C:\\mail and write \\{{name}}.", "Open C:\\mail and write {{name}}."],
  ["```\nDear \\{{name}}\n```", "```\nDear {{name}}\n```"],
  ["Пиши «\\{{имя}}» в начале письма.", "Пиши «{{имя}}» в начале письма."],
  ["Write OFFICE\\{\\{login}} and C:\\a\\\\{\\{b}}.", "Write OFFICE{{login}} and C:\\a\\{{b}}."],
  ["Write \\\\{{command}} and OFFICE\\\\{{login}}.", "Write \\‹command› and OFFICE\\‹login›."],
  ["Match `\\{\\{(\\w+)}}` and `\\{{2}`.", "Match `\\{\\{(\\w+)}}` and `\\{{2}`."],
])("%s is sent as %s", (line, expected) => {
  expect(sent(line)).toBe(expected);
  check(inRole(line));
});

test.each([
  "C:\\reports\\{{month}}.xlsx",
  "D:\\{{month}}",
  '"C:\\Program Files (x86)\\{{month}}"',
  "C:\\My files\\{{month}}",
  "\\\\office\\{{month}}",
  "\\\\{{server}}\\share\\{{month}}",
  "..\\{{month}}",
  ".\\{{month}}",
  "%TEMP%\\{{month}}",
  "$env:TEMP\\{{month}}",
  "reports\\{{month}}.xlsx",
  "отчёты\\архив\\{{месяц}}",
  "logs\\{{year}}\\{{month}}",
  "{{root}}\\{{month}}",
  '"C:\\\\reports\\\\{{month}}.xlsx"',
])("the path %s keeps its backslashes and its inputs", (path) => {
  expect(sent(`Open ${path} now.`)).toBe(`Open ${path.replaceAll("{{", "‹").replaceAll("}}", "›")} now.`);
  check(inRole(`Open ${path} now.`));
});

test("where it could be either, keeps the input and offers both readings", () => {
  expect(sent("Unlock OFFICE\\{{login}}.")).toBe("Unlock OFFICE\\‹login›.");
  check(inRole("Unlock OFFICE[|\\{{login}}|]."), {
    offers: [inRole("Unlock OFFICE\\\\{{login}}."), inRole("Unlock OFFICE\\{\\{login}}.")],
  });
});
