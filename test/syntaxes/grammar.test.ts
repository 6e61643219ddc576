import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const SCOPE = "text.html.markdown.rolechain";

// The editor supplies these two. The stand-ins have the rules that compete with ours for a line.
const grammars = {
  [SCOPE]: JSON.parse(readFileSync(new URL("../../syntaxes/rolechain.tmLanguage.json", import.meta.url), "utf8")),
  "source.yaml": { scopeName: "source.yaml", patterns: [{ match: "\\w+(?=:)", name: "entity.name.tag.yaml" }] },
  "text.html.markdown": {
    scopeName: "text.html.markdown",
    patterns: [
      { begin: "^```", end: "^```", name: "markup.fenced_code.block.markdown" },
      { begin: "<!--", end: "-->", name: "comment.block.html" },
      { match: "^#+ .*", name: "markup.heading.markdown" },
      { begin: "^- ", while: "^  ", name: "markup.list.unnumbered.markdown" },
      { begin: "^(?=\\S)", while: "^ {4}", name: "meta.paragraph.markdown" },
    ],
  },
};

await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) => grammars[scope],
}).loadGrammar(SCOPE);

function marked(text, scope) {
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .filter((token) => token.scopes.some((name) => name.startsWith(scope)))
      .map((token) => line.slice(token.startIndex, token.endIndex).trim());
  });
}

const roles = (text) => marked(text, "entity.name.section.role");
const fields = (text) => marked(text, "entity.name.function.field");
const inputs = (text) => marked(text, "variable.parameter.input");

test.each([
  ["## Role 2: Tax lawyer", "Tax lawyer"],
  ["### Агент 2 — Юрист", "Юрист"],
  ["РОЛЬ 1 — Главный технолог:", "Главный технолог"],
  ["**Role 3. Copy editor**", "Copy editor"],
  ["**Role 3:** Copy editor", "Copy editor"],
  ["- Role 1: Surveyor (site visits)", "Surveyor"],
  ["=== AGENT II: PLANNER ===", "PLANNER"],
  ["## 🔎 Role 1 - Researcher", "Researcher"],
  ["## Role: Auditor", "Auditor"],
  ["Step 2: Act as a pastry chef.", "pastry chef"],
  ["Шаг 2. Ты — кондитер.", "кондитер"],
  ['<role name="Navigator">', "Navigator"],
])("sets off the role in %s", (header, name) => {
  expect(roles(`Some text.\n${header}\nMore text.`)).toEqual([name]);
});

test.each([
  "Role 2 checks the totals.",
  "Пароль 2: придумай новый",
  "Step 2: Add the flour.",
  "## Output format",
  "```\n## Role 1: Example\n```",
  "<!--\nRole 1: Retired\n-->",
])("sees no role in %j", (text) => {
  expect(marked(text, "markup.heading.role")).toEqual([]);
});

test("sets off the fields of a handoff, up to the next role", () => {
  const text = "Pass to the next role:\nRisk: [high / low] — [why]\n- **Owner**: a name\nRole 2: Judge\nNote: be brief";
  expect(fields(text)).toEqual(["Risk", "Owner"]);
  expect(marked(text, "string.other.hint")).toEqual(["[high / low]", "[why]"]);
  expect(roles(text)).toEqual(["Judge"]);
});

test("knows a field by its hint, and a request for input by its verb", () => {
  const text = "Итог: [сумма]\nПисьмо: [вставь текст письма]\nDocs: [guide](https://example.org)";
  expect(fields(text)).toEqual(["Итог"]);
  expect(inputs(text)).toEqual(["[вставь текст письма]"]);
});

test("sets off every spelling of an input, and no JSON or checkbox", () => {
  const text = 'Use ${{total}}, {город}, ${day} and [THE EMAIL].\n- [x] Send {"a": 1} to {{Clerk.Address}}';
  expect(inputs(text)).toEqual(["{{total}}", "{город}", "${day}", "[THE EMAIL]", "{{Clerk.Address}}"]);
});

test("reads front matter as YAML, at the top only", () => {
  const text = "---\nkeep: [budget]\n---\nRole 1: Buyer\n---\nname: text\n---";
  expect(marked(text, "entity.name.tag.yaml")).toEqual(["keep"]);
  expect(fields(text)).toEqual([]);
  expect(roles(text)).toEqual(["Buyer"]);
});

test("an escaped slot is no input, and one in a path is", () => {
  expect(inputs("Write \\{{a}}_\\{{b}}, x\\{\\{c}} and \\\\{{d}} to C:\\{{e}}\\logs\\{{f}}.")).toEqual([
    "{{d}}",
    "{{e}}",
    "{{f}}",
  ]);
});
