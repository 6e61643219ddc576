// A folder of agent files, changed from outside the editor: each test goes on from where the one before it ended.
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import { HEDGED } from "../support/prompts.ts";
import { typistOf } from "./support/typist.ts";
import { useWorkbench } from "./support/workbench.ts";

const agent = (name: string, rest = "") =>
  `---\nname: ${name}\ndescription: Audits tax returns.\n${rest}---\nYou audit tax returns. Return a list of errors.\n`;
const PLANNER = ".github/agents/planner.agent.md";
const CLERK = ".claude/agents/clerk.md";

const editor = useWorkbench(() => ({
  files: {
    "notes.md": HEDGED,
    "trip.roles.md": HEDGED,
    ".claude/agents/auditor.md": agent("auditor"),
    [CLERK]: agent("clerk", "tools: Read\n"),
    ".claude/commands/audit.md": 'Call Task with subagent_type: "auditor" and show its list.\n',
    ".github/agents/review.agent.md": agent("Chief Reviewer"),
    [PLANNER]: agent("Planner", "handoffs:\n  - label: Go\n    prompt: Go on.\n    agent: ask\n"),
  },
}));
const keys = () => editor.page.keyboard;
const problems = async () => (await editor.page.locator(".markers-panel .label-name").allInnerTexts()).sort();
const lenses = async () => (await editor.codeLens("").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
const squiggles = () => editor.page.locator(".editor-instance .squiggly-warning").count();
const language = () => editor.page.locator("[id='status.editor.mode']").innerText();
const hover = () => editor.page.locator(".monaco-hover:visible").allInnerTexts();
const closeAll = () => editor.command("View: Close All Editors");

async function complete(label: string) {
  await keys().press("Control+Space");
  await editor.page.locator(".suggest-widget .monaco-list-row.focused", { hasText: label }).waitFor();
  await keys().press("Enter");
}

async function hoverAt(line: number, column: number) {
  await editor.goTo(line, column);
  await editor.command("Show or Focus Hover");
}

test("Problems lists the files that are not open", async () => {
  await editor.command("Problems: Focus on Problems View");
  await expect.poll(problems).toEqual(["trip.roles.md"]);
});

test("it follows files that are deleted, renamed, added and changed outside the editor", async () => {
  rmSync(join(editor.folder, ".claude/agents/auditor.md"));
  await expect.poll(problems).toEqual(["audit.md", "trip.roles.md"]);
  expect(await editor.page.locator(".markers-panel").innerText()).toContain("unknown-agent");
  await editor.screenshot("project-problems");

  renameSync(join(editor.folder, "trip.roles.md"), join(editor.folder, "route.roles.md"));
  editor.write(".claude/agents/tax/new.md", agent("auditor"));
  await expect.poll(problems).toEqual(["route.roles.md"]);
  editor.write("route.roles.md", HEDGED.replace(/maybe /i, ""));
  await expect.poll(problems).toEqual([]);
});

test("a file that was checked as a role prompt stays one, closed, reopened and after a reload", async () => {
  await editor.open("notes.md");
  await editor.command("Rolechain: Check this text as a role prompt");
  await expect.poll(squiggles).toBe(1);
  await closeAll();
  await editor.open("notes.md");
  await expect.poll(lenses).toEqual(["Run chain", "Show panel", "Stop checking as a role prompt"]);
  await editor.screenshot("project-chosen");

  await closeAll();
  await editor.command("Developer: Reload Window");
  await editor.page.waitForEvent("load");
  await editor.command("Problems: Focus on Problems View");
  await expect.poll(problems).toEqual(["notes.md"]);
  await editor.open("notes.md");
  await expect.poll(language).toContain("Rolechain");
});

test("the choice follows the file when it is renamed", async () => {
  await editor.command("File: Reveal Active File in Explorer View");
  await keys().press("F2");
  await editor.page.locator(".explorer-folders-view input").fill("draft.md");
  await keys().press("Enter");
  await expect.poll(problems).toEqual(["draft.md"]);
  await expect.poll(language).toContain("Rolechain");
});

test("the choice can be undone", async () => {
  const markdown = editor.page.locator("[id='status.editor.mode']", { hasText: "Markdown" });
  await editor.pressLens("Stop checking", markdown);
  await expect.poll(problems).toEqual([]);
  await closeAll();
  await editor.open("draft.md");
  await markdown.waitFor();
  expect([await squiggles(), await lenses()]).toEqual([0, []]);
});

test("an untitled prompt stays one when it is saved as plain Markdown", async () => {
  await editor.command("File: New Untitled Text File");
  await editor.page.locator(".tab.active", { hasText: "Untitled" }).waitFor();
  await editor.copy(HEDGED);
  await keys().press("Control+v");
  await editor.command("Rolechain: Check this text as a role prompt");
  await expect.poll(squiggles).toBe(1);
  await keys().press("Control+s");
  await expect.poll(() => editor.quickInput.inputValue()).toContain(editor.folder);
  await editor.answer("Save As", join(editor.folder, "saved.md"));
  await expect.poll(problems).toEqual(["saved.md"]);
  await expect.poll(lenses).toContain("Stop checking as a role prompt");
});

test("a handoff's agent has completion and hover", async () => {
  await editor.open(PLANNER);
  await editor.goTo(7, 12);
  await keys().press("Shift+End");
  await keys().type("Ch");
  await complete("Chief Reviewer");
  await keys().press("Control+s");
  await expect.poll(() => editor.read(PLANNER)).toContain("    agent: Chief Reviewer\n---");
  await hoverAt(7, 14);
  await expect.poll(hover).toEqual([expect.stringContaining("Audits tax returns.")]);
});

test("so do a subagent's tools and its other keys", async () => {
  await editor.open(CLERK);
  await editor.goTo(4, 12);
  await keys().type(", Gre");
  await complete("Grep");
  await keys().type("\npermissionM");
  await complete("permissionMode");
  await keys().type("acc");
  await complete("acceptEdits");
  await keys().press("Control+s");
  await expect.poll(() => editor.read(CLERK)).toContain("tools: Read, Grep\npermissionMode: acceptEdits\n---");
  await hoverAt(4, 15);
  await expect.poll(hover).toEqual([expect.stringContaining("Searches the text of files.")]);
  await editor.screenshot("project-hover");
});

test("Enter after a whole value in an agent's settings starts a new line", async () => {
  const { type, saved } = typistOf(editor);
  const settings = "model: sonnet\ndisallowedTools: Write, Task\ncolor: red\nmaxTurns: 3";
  await keys().press("Escape");
  await editor.goTo(5, 99);
  await type(`\n${settings}`);
  await saved(CLERK).toContain(`acceptEdits\n${settings}\n---`);
});

async function pageWith(selector: string): Promise<Frame> {
  const find = async () => {
    for (const frame of editor.page.frames()) if (await frame.locator(selector).count().catch(Number)) return frame;
  };
  await expect.poll(find).toBeDefined();
  return (await find()) as Frame;
}

const brokenParts = (frame: Frame) =>
  frame.evaluate(() => [
    ...[...document.images].filter(({ naturalWidth }) => naturalWidth === 0).map(({ alt }) => alt),
    ...[...document.querySelectorAll("a")]
      .filter((link) => !link.getAttribute("href"))
      .map(({ textContent }) => textContent),
  ]);

test("the extension's page starts with what to press, and has nothing broken", async () => {
  await closeAll();
  await editor.page.locator(".activitybar a[aria-label^=Extensions]").click();
  await editor.page.locator(".extension-list-item", { hasText: "Rolechain" }).first().click();
  const page = await pageWith("h2:has-text('Privacy and limits')");
  expect(await page.locator("h1 + ol li").first().innerText()).toBe("Press F1 and run Rolechain: New chain.");
  expect(await brokenParts(page)).toEqual([]);
  await editor.screenshot("extension-page");
  await page.getByRole("link", { name: "По-русски" }).click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("the manual opens with its pictures", async () => {
  await editor.command("Rolechain: Open the manual");
  await editor.pick("The panel");
  const page = await pageWith("h1:has-text('The panel') ~ p img");
  await expect.poll(() => brokenParts(page)).toEqual([]);
});
