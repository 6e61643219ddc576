// A person with no key and no settings, who has only a chat.
import { expect, test } from "vitest";
import { reviewLooks } from "./support/looks.ts";
import { useWorkbench } from "./support/workbench.ts";

const PROMPT = `Мы сдаём лодки напрокат. Заявка: [вставь заявку клиента]

РОЛЬ 1 — Администратор лодочной станции:
Выпиши из заявки условия проката.
Передай следующей роли:
Число гостей: [число]
Тип лодки: [вёсельная / моторная]

РОЛЬ 2 — Старший инструктор:
Выбери ровно один маршрут. Напиши готовый ответ клиенту и закрой заявку.
`;

const REPLY = `### РОЛЬ 1 — Администратор лодочной станции
**Число гостей:** 4

### РОЛЬ 2 — Старший инструктор
Ждём вас: маршрут вокруг острова забронирован на 4 гостей.`;

const editor = useWorkbench(() => ({ files: {} }));

test("a prompt pasted into an untitled file is offered a run, and asks for its input", async () => {
  await editor.command("File: New Untitled Text File");
  await editor.page.locator(".editor-instance .view-lines").click();
  await editor.copy(PROMPT);
  await editor.page.keyboard.press("Control+v");
  await editor.pressLens("Run chain", editor.panel.locator("textarea:focus"));
  expect(await editor.card("Администратор лодочной станции").innerText()).toContain("Число гостей");

  await editor.page.keyboard.insertText("Нас четверо,\nхотим лодку с мотором.");
  await editor.page.keyboard.press("Control+Enter");
});

test("with no key, paste is the first offer, and its message holds the input", async () => {
  await editor.page.locator(".quick-input-list .focused", { hasText: "No key needed" }).waitFor();
  await editor.screenshot("choose-model");
  await editor.page.keyboard.press("Enter");
  await editor.button("Copy message").waitFor();
  await reviewLooks(editor, "paste");
  await editor.button("Copy message").click();
  await expect.poll(() => editor.clipboard()).toContain("хотим лодку с мотором");
});

test("the message itself is not taken for a reply", async () => {
  await editor.button("Paste reply").click();
  expect(await editor.panel.getByRole("alert").innerText()).toContain("still holds the message");
});

test("a field that the reply lacks is corrected in the panel, by keyboard alone", async () => {
  await editor.copy(REPLY);
  await editor.button("Paste reply").click();
  const field = editor.panel.getByLabel("Тип лодки", { exact: true });
  await field.waitFor();
  await reviewLooks(editor, "correction");
  await field.press("End");
  await editor.page.keyboard.press("Tab");
  await editor.page.keyboard.press("Enter");

  await editor.waitForStatus("Done");
  expect(await editor.card("Администратор лодочной станции").getByRole("table").innerText()).toMatch(/4.*моторная/s);
  expect(await editor.card("Answer").innerText()).toContain("маршрут вокруг острова");
  await editor.screenshot("pasted-prompt-done");
});

test("a figure with two readings is settled by a click on one of them", async () => {
  await editor.showTab("Chain");
  await editor.button("Run chain").click();
  await editor.copy(REPLY.replace("** 4", "** 4 или 5\n**Тип лодки:** моторная"));
  await editor.button("Paste reply").click();
  await editor.panel.locator(".gate").getByRole("button", { name: "4", exact: true }).click();
  await reviewLooks(editor, "readings");
  await editor.button("Save and go on").click();
  await editor.waitForStatus("Done");
  expect(await editor.card("Администратор лодочной станции").getByRole("table").innerText()).toMatch(/гостей\s+4\n/);
});
