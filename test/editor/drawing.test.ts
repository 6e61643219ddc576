// Chains as the panel draws them, and the way from the drawing to the source.
import { expect, test } from "vitest";
import { CREW, HANDOFFS, PLANNER, RELEASE, REVIEWED } from "../support/chains.ts";
import { CLEAN } from "../support/prompts.ts";
import { reviewLooks } from "./support/looks.ts";
import { useWorkbench } from "./support/workbench.ts";

const editor = useWorkbench(() => ({
  files: { ...RELEASE, ...HANDOFFS, ...CREW, "note.roles.md": REVIEWED, "trip.prompt.md": CLEAN },
}));

const activeTab = () => editor.page.locator(".tab.active .label-name").innerText();
const cursor = () => editor.page.locator("#status\\.editor\\.selection").innerText();
const branches = () => editor.panel.locator(".branches h2");
const arcs = (kind: string) => editor.panel.locator(`.arcs [data-kind="${kind}"]`).count();

test("a skill is drawn with its fork, its loop and its misspelt agent, and says why it is not run", async () => {
  await editor.pressLens("Show chain", editor.card("change-collector"));
  expect(await branches().allInnerTexts()).toEqual(["licence-auditor", "migration-tester"]);
  await expect.poll(() => arcs("loop")).toBe(1);
  expect(await editor.card("notes-writter").innerText()).toContain("notes-writer");
  expect(await editor.panel.locator(".dock").innerText()).toContain("Claude Code");
  expect(await editor.button("Run chain").count()).toBe(0);
  expect(await editor.codeLens("Run chain").count()).toBe(0);
  await reviewLooks(editor, "drawing-skill");
});

test("branches stand side by side in a wide panel", async () => {
  const top = async (index: number) => (await branches().nth(index).boundingBox())?.y;
  await editor.resizePanel(560);
  await expect.poll(async () => (await top(0)) === (await top(1))).toBe(true);
  await editor.screenshot("drawing-wide");
  await editor.resizePanel(300);
});

test("by keyboard alone: a broken joint leads to its text, and heals as that is typed over", async () => {
  const { keyboard } = editor.page;
  await editor.button("Broken joints: 1").press("Enter");
  await keyboard.press("Enter");
  await expect.poll(cursor).toContain("Ln 15, Col 12");
  for (const key of [...Array(10).fill("ArrowRight"), "Delete"]) await keyboard.press(key);
  await editor.card("notes-writer").getByRole("button", { name: "notes-writer.md" }).waitFor();
  expect(await editor.button(/Broken joints/).count()).toBe(0);
});

test("a click opens an agent's file, and the drawing follows that file, typed or on disk", async () => {
  await editor.button("licence-auditor.md").click();
  await expect.poll(activeTab).toBe("licence-auditor.md");
  await editor.goTo(10, 12);
  await editor.page.keyboard.type(" found");
  await editor.button("Conflicts found").waitFor();

  const path = ".claude/agents/migration-tester.md";
  editor.write(path, RELEASE[path].replace("Duration", "Seconds"));
  await editor.button("Seconds").waitFor();
  expect(await editor.panel.getByRole("heading", { level: 1 }).innerText()).toBe("release");
});

test("handoffs are followed across files, their prompts stay text, and a click leaves the drawing as it is", async () => {
  await editor.open(PLANNER);
  await editor.card("Reviewer").waitFor();
  await expect.poll(() => arcs("handoff")).toBe(3);
  expect(await editor.card("Builder").innerText()).toContain("Review <b>the diff</b>.");
  await reviewLooks(editor, "drawing-handoffs");

  await editor.button("To Reviewer").press("Enter");
  await editor.page.keyboard.press("Enter");
  await expect.poll(activeTab).toBe("reviewer.agent.md");
  await editor.codeLens("Show chain").waitFor();
  expect(await editor.panel.locator("h2").allInnerTexts()).toEqual(["Planner", "Builder", "Reviewer"]);
});

test("a crew is drawn with its fork and its contexts", async () => {
  await editor.open("config/tasks.yaml");
  await editor.card("survey").waitFor();
  expect(await branches().allInnerTexts()).toEqual(["prices", "hours"]);
  await expect.poll(() => arcs("result")).toBe(3);
  expect(await editor.panel.locator(".dock").innerText()).toContain("CrewAI");
  await reviewLooks(editor, "drawing-crew");

  await editor.button("Travel writer").first().click();
  await expect.poll(activeTab).toBe("agents.yaml");
  await expect.poll(cursor).toContain("Ln 6,");
});

test("a role file has its loop and its broken joint between the form and the button", async () => {
  await editor.open("note.roles.md");
  await editor.panel.getByRole("textbox", { name: "topic" }).waitFor();
  await expect.poll(() => arcs("loop")).toBe(1);
  expect(await editor.card("Fact checker").innerText()).toContain("never names what it passes on");
  expect(await editor.button("Run chain").isEnabled()).toBe(true);
  await reviewLooks(editor, "drawing-role-file");
});

test("another tool's prompt that holds its own roles can be run, and offers no setting that it cannot hold", async () => {
  await editor.open("trip.prompt.md");
  await editor.card("Freight dispatcher").waitFor();
  await editor.codeLens("Run chain").waitFor();
  expect(await editor.button("Run chain").isEnabled()).toBe(true);
  expect(await editor.button(/Wait for my approval|unchanged/).count()).toBe(0);
});
