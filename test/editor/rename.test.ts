import { expect, test } from "vitest";
import { typistOf } from "./support/typist.ts";
import { useWorkbench } from "./support/workbench.ts";

const FILE = "claim.roles.md";
const CLAIM = `## Role 1: Claims analyst
Work out the Refund. Follow the Refund Policy.
Pass to the next role:
Refund: [amount]

## Role 2: Editor
Maybe check the Claims analyst's figures, and open the file in the editor.
Refund: {{Refund}}
Pass to the next role:
Total: [Refund plus shipping]

## Role 3: Head of support
Pay exactly {{Refund}}, write the final reply and close the task.
`;
const DEAL = `## Роль 1: Аналитик
Оцени заказ.
Передай юристу по договорам:
Цена: [сумма]

## Роль 2: Юрист по договорам
Возьми Цену у аналитика. Проверь итоговую Цену.
Напиши окончательный ответ и заверши задачу.
`;
const editor = useWorkbench(() => ({ files: { [FILE]: CLAIM } }));
const { type, startWith, saved } = typistOf(editor);
const preview = () => editor.page.locator(".bulk-edit-panel");
const unticked = () => preview().locator(".monaco-list-row:has(input[type=checkbox]:not(:checked))");
const doubtful = () => expect.poll(() => unticked().allInnerTexts());

async function rename(line: number, column: number, name: string) {
  await editor.goTo(line, column);
  await editor.page.keyboard.press("F2");
  await editor.page.locator(".rename-box input:focus").waitFor();
  await type(`${name}\n`);
}

async function apply() {
  await preview().getByRole("button", { name: "Apply" }).click();
  await preview().waitFor({ state: "hidden" });
  await editor.open(FILE);
}

test("a name that another role passes on is refused", async () => {
  await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
  await rename(4, 2, "Total");
  await editor.page.getByText('The name "Total" is taken').first().waitFor();
  await editor.screenshot("rename-refused");
  await saved(FILE).toBe(CLAIM);
});

test("a role is renamed at once where nothing is in doubt", async () => {
  await rename(1, 14, "Auditor");
  await saved(FILE).toBe(CLAIM.replaceAll("Claims analyst", "Auditor"));
});

test("the preview has the sure mentions ticked, and the doubtful ones not", async () => {
  await startWith(CLAIM);
  await rename(4, 2, "Payout");
  await doubtful().toEqual([expect.stringContaining("Policy")]);
  await editor.screenshot("rename-preview");
  await apply();
  await saved(FILE).toBe(CLAIM.replace(/Refund(?! Policy)/g, "Payout"));
});

test("a program is not taken for the role of its name", async () => {
  await startWith(CLAIM);
  await rename(6, 14, "Proofreader");
  await doubtful().toEqual([expect.stringContaining("file in the")]);
  await apply();
  await saved(FILE).toBe(CLAIM.replace("Editor", "Proofreader"));
});

test("Russian names take their cases", async () => {
  await startWith(DEAL);
  await rename(1, 14, "Продавец");
  await saved(FILE).toContain("Возьми Цену у продавца.");
  await rename(6, 14, "Судья");
  await saved(FILE).toContain("Передай судье:");
});

test("a form that may not fit its sentence waits for a tick", async () => {
  await rename(4, 2, "Тариф");
  await doubtful().toEqual([expect.stringContaining("итоговую")]);
  await unticked().locator("input").click();
  await editor.screenshot("rename-grammar");
  await apply();
  await saved(FILE).toContain("Возьми Тариф у продавца. Проверь итоговую Тариф.");
});
