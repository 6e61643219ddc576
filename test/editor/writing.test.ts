import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { reviewLooks } from "./support/looks.ts";
import { useWorkbench } from "./support/workbench.ts";

const DRAFT = readFileSync("examples/first-draft.roles.md", "utf8");
const editor = useWorkbench(() => ({
  files: { "notes.txt": "The plates arrived broken.", "draft.roles.md": DRAFT, "new.roles.md": "" },
}));

test("with no chain open, the panel offers the folder's chains", async () => {
  await editor.command("Rolechain: Show the chain and its runs");
  await editor.button("draft.roles.md").waitFor();
  await reviewLooks(editor, "empty");
  await editor.button("draft.roles.md").click();
  expect(await editor.card("Bakery manager").innerText()).toContain("Main complaint");
});

test("a hedge has a squiggle, and its quick-fix rewrites it", async () => {
  await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
  await editor.screenshot("squiggles");
  await editor.goTo(DRAFT.split("\n").findIndex((line) => line.startsWith("Maybe")) + 1, 2);
  await editor.quickFix(/Maybe|order/);
  await editor.command("File: Save");
  await expect.poll(() => editor.read("draft.roles.md")).toBe(DRAFT.replace("Maybe check", "Check"));
});

test("a snippet makes a chain, which the panel draws as it is typed", async () => {
  await editor.open("new.roles.md");
  await editor.panel.getByText("Paste or type a prompt").waitFor();
  await editor.command("Snippets: Insert Snippet");
  await editor.pick("An analyst, a specialist and a decision maker");
  await editor.card("Head of purchasing").waitFor();
  expect(await editor.card("Procurement analyst").innerText()).toContain("Total price");
  await editor.screenshot("snippet");
});

test("the panel keeps up with the text through a crash of the language server", async () => {
  const crashed = editor.languageServer();
  await editor.page.keyboard.press("Escape");
  await editor.page.keyboard.press("Control+End");
  // Frozen first, so that it dies with a request in hand.
  process.kill(crashed, "SIGSTOP");
  await editor.page.keyboard.insertText("\n## Role 4: Contract archivist\nFile the reply.\n");
  await editor.command("Rolechain: Show the chain and its runs");
  process.kill(crashed, "SIGKILL");
  await editor.card("Contract archivist").waitFor();
  expect(editor.languageServer()).not.toBe(crashed);
  expect(await editor.panel.getByRole("alert").count()).toBe(0);
});

test("an input comes from a file or from the selection", async () => {
  const input = editor.panel.getByLabel("quote", { exact: true });
  await editor.button("Fill quote from a file").click();
  await editor.pick("draft.roles.md");
  await expect.poll(() => input.inputValue()).toBe(editor.read("draft.roles.md").trimEnd());

  await editor.open("notes.txt");
  await editor.page.keyboard.press("Control+a");
  await editor.button("Fill quote from the selected text").click();
  await editor.pick("Replace it");
  await expect.poll(() => input.inputValue()).toBe("The plates arrived broken.");
});
