import { test } from "vitest";
import { typistOf } from "./support/typist.ts";
import { useWorkbench } from "./support/workbench.ts";

const FILE = "new.roles.md";
const CLAIM = `## Role 1: Claims analyst
Work out what the damage cost.
Pass to the next role:
Refund: [amount]

## Role 2: Head of support
`;
const WINDOWS_FILE = "windows.roles.md";
const withCrlf = (text: string) => text.replaceAll("\n", "\r\n");
const editor = useWorkbench(() => ({
  files: {
    [FILE]: "## Role 1: Claims analyst\nMaybe check the totals.\n",
    [WINDOWS_FILE]: withCrlf(`---\n\n---\n${CLAIM}`),
  },
}));
const { type, accept, startWith, saved, suggestions } = typistOf(editor);
const squiggle = () => editor.page.locator(".squiggly-warning").first();

test("a sentence that ends in a snippet's name stays a sentence", async () => {
  await squiggle().waitFor({ state: "attached" });
  const text =
    "Pass to the next role\nAsk HR\nОпиши свою роль\nHandoff\nPass it to the next\nrole\nЭто финал\nна\nDone.";
  await startWith("");
  await type(text);
  await saved(FILE).toBe(text);
});

test("a snippet's name alone on a line offers it, and Tab then goes from stop to stop", async () => {
  await startWith("");
  await type("chain");
  await suggestions().first().waitFor();
  await editor.screenshot("typing-snippet");
  await accept("chain", "Tab");
  await type("\tOffer\tq\tHead of supply chain\tDescribe your role\tCost");
  await saved(FILE).toMatch(
    /Offer: \{\{q\}\}\n\n## Role 1: Head of supply chain\n\nDescribe your role\n\nPass to the next role:\nCost: .*Start from \{\{Cost\}\}/s,
  );
});

test("Ctrl+Space on an empty line lists the snippets of both languages", async () => {
  await startWith(CLAIM);
  await editor.page.keyboard.press("Control+Space");
  await suggestions().filter({ hasText: "передача" }).first().waitFor();
  await editor.screenshot("typing-snippets");
  await type("фин");
  await accept("финал");
  await saved(FILE).toContain("Выбери ровно одно решение");
});

test("Enter after a whole value in the front matter starts a new line", async () => {
  const settings = "mode: single\nname: x\nkeep:\n- refund\n- fund\ndescription: One role";
  await startWith(`---\n\n---\n${CLAIM}`);
  await editor.goTo(2);
  await type(settings);
  await saved(FILE).toMatch(new RegExp(`^---\n${settings.replaceAll("\n", "\n *")}\n---\n`));
});

test("a front matter that is typed from the top down completes its keys and values", async () => {
  await startWith("");
  await type("---\nmode");
  await accept("mode");
  await type("si");
  await accept("single");
  await type("\ndesc");
  await accept("description");
  await type("Refunds\n---\n");
  await saved(FILE).toBe("---\nmode: single\ndescription: Refunds\n---\n");
});

test.each([
  [CLAIM, "Start from {{Ref", "Refund", " and reply."],
  [CLAIM, "Start from {{Refund", "Refund", " and reply."],
  [CLAIM.replace("Refund", "Сумма возврата"), "Возьми {{Сумма в", "Сумма возврата", " и ответь."],
])("the sentence goes on after a completed slot: %#", async (chain, before, field, after) => {
  await startWith(chain);
  await type(before);
  await accept(field);
  await type(after);
  await saved(FILE).toBe(`${chain}${before.replace(/\{\{.*/, `{{${field}}}`)}${after}`);
});

test("slots and hints that are typed in full come out as typed", async () => {
  const text = "Start from {{Refund}}\nAdd {{ref}}.\nVerdict: [the next role]\nDone (in full).";
  await startWith(CLAIM);
  await type(text);
  await saved(FILE).toBe(CLAIM + text);
});

test.each([
  ["Offer a reasonable discount.", 12, "Offer a discount of [exact value].", "Offer a discount of 10%."],
  ["Предложи разумную скидку.", 12, "Предложи скидку [точное значение].", "Предложи скидку 10%."],
])("the place for a value has a finding until it is typed over: %s", async (vague, column, open, filled) => {
  const role = (order: string) => `## Role 1: Sales manager\n${order}\n`;
  await startWith(role(vague));
  await editor.goTo(2, column);
  await editor.quickFix("Type the value here");
  await saved(FILE).toBe(role(open));
  await editor.page.locator(".selected-text").first().waitFor({ state: "attached" });
  await squiggle().waitFor({ state: "attached" });
  await editor.screenshot("typing-value");
  await type("10%");
  await squiggle().waitFor({ state: "detached" });
  await saved(FILE).toBe(role(filled));
});

test("a new handoff takes the place of the sentence that only passed things on", async () => {
  const chain = (ending: string) =>
    `## Role 1: Cost estimator\nEstimate the price and the duration.\n${ending}\n\n## Role 2: Site manager\nWrite the final quote.\n`;
  await startWith(chain("Pass your findings on."));
  await editor.goTo(1, 14);
  await editor.quickFix("Add a handoff");
  await saved(FILE).toMatch(/the duration\.\nPass to the next role:/);
});

test("JSON can be typed in a prompt whose slots have one brace", async () => {
  await startWith("## Role 1: Tax accountant\nStudy {topic}.\n");
  await type('{\n"tax": 1');
  await saved(FILE).toMatch(/\n\{\n\s*"tax": 1\n\}$/);
});

test("a file with CRLF takes the same keys", async () => {
  await editor.open(WINDOWS_FILE);
  await editor.goTo(2);
  await type("mode: single\nname: x");
  await editor.page.keyboard.press("Control+End");
  await type("Ask HR\nStart from {{Ref");
  await accept("Refund");
  await type(" and reply.\n");
  await saved(WINDOWS_FILE).toBe(
    withCrlf(`---\nmode: single\nname: x\n---\n${CLAIM}Ask HR\nStart from {{Refund}} and reply.\n`),
  );
});
