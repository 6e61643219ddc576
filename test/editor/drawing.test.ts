// Chains as the panel draws them, and the way from the drawing to the source.
import { expect, test } from "vitest";
import { CREW, REVIEWED } from "../support/chains.ts";
import { reviewLooks } from "./support/looks.ts";
import { useWorkbench } from "./support/workbench.ts";

const editor = useWorkbench(() => ({ files: { ...CREW, "note.roles.md": REVIEWED } }));

const activeTab = () => editor.page.locator(".tab.active .label-name").innerText();
const cursor = () => editor.page.locator("#status\\.editor\\.selection").innerText();
const arcs = (kind: string) => editor.panel.locator(`.arcs [data-kind="${kind}"]`).count();

test("a crew is drawn with its fork and its contexts, and has no button to run it", async () => {
  await editor.pressLens("Show chain", editor.card("survey"));
  expect(await editor.panel.locator(".branches h2").allInnerTexts()).toEqual(["prices", "hours"]);
  await expect.poll(() => arcs("result")).toBe(3);
  expect(await editor.panel.locator(".dock").innerText()).toContain("CrewAI");
  expect(await editor.button("Run chain").count()).toBe(0);
  expect(await editor.codeLens("Run chain").count()).toBe(0);
  await reviewLooks(editor, "drawing-crew");
  await editor.resizePanel(175);
  await reviewLooks(editor, "drawing-crew-narrow");
  await editor.resizePanel(300);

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
