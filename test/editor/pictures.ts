// Takes the pictures of the README, in the real editor and with scripted replies: `npm run pictures`.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { condaEnvironment } from "../programs/conda.mjs";
import { RELEASE } from "../support/chains.ts";
import { type SeenRequest, startModelServer, TEST_KEY } from "../support/model-server.ts";
import { REFUND, RUSSIAN_REFUND, scriptRefund, scriptRussianRefund } from "./support/refund.ts";
import { inRussian } from "./support/russian.ts";
import { useWorkbench, type Workbench } from "./support/workbench.ts";

const DRAFT = readFileSync("examples/first-draft.roles.md", "utf8");
const WIDTH = 1040;
const PANEL_WIDTH = 400;
const PNGQUANT = join(condaEnvironment("pngquant"), "bin", "pngquant");

const models = await startModelServer();
afterAll(() => models.close());

function useStage(files: Record<string, string>, language?: string) {
  return useWorkbench(() => ({
    files,
    language,
    screen: { viewport: { width: WIDTH, height: 800 }, deviceScaleFactor: 1.5 },
    settings: {
      "workbench.activityBar.location": "hidden",
      "breadcrumbs.enabled": false,
      "editor.stickyScroll.enabled": false,
      "editor.occurrencesHighlight": "off",
      "editor.scrollBeyondLastLine": false,
    },
    machineSettings: { "rolechain.anthropic.baseUrl": models.url, "rolechain.provider": "anthropic" },
  }));
}

async function closeExplorer({ page }: Workbench) {
  await page.keyboard.press("Control+b");
  await page.locator(".part.sidebar").waitFor({ state: "hidden" });
}

async function runInWidePanel(editor: Workbench, say = (english: string) => english) {
  await editor.codeLens(say("Run chain")).click();
  await editor.button(say("Run chain")).waitFor();
  await editor.resizePanel(PANEL_WIDTH);
  await editor.button(say("Run chain")).click();
  await editor.pick(say("Enter an API key"));
  await editor.answer(models.url, TEST_KEY);
}

/** Everything between the title bar and the status bar, or its upper part. */
async function take({ page }: Workbench, name: string, height?: number) {
  const area = await page.locator(".part.editor").boundingBox();
  if (!area) throw new Error("No editor is on show.");
  await page.mouse.move(0, 0);
  // Scroll bars and hover marks fade out.
  await page.waitForTimeout(2000);
  const clip = { x: 0, y: area.y, width: WIDTH, height: height ?? area.height };
  // The extension carries the pictures, and a palette of 256 colours more than halves their size.
  const picture = execFileSync(PNGQUANT, ["--nofs", "--strip", "-"], { input: await page.screenshot({ clip }) });
  writeFileSync(`docs/pictures/${name}.png`, picture);
}

describe("over a table", () => {
  const claims = [
    ["TB-40718", "two of six plates came broken", 180, "$78"],
    ["TB-40722", "one of four mugs has no handle", 40, "$14"],
    ["TB-40731", "one of five cups is cracked", 60, "$18"],
    ["TB-40740", "one of two bowls is chipped", 50, "$30"],
  ] as const;
  const rows = claims.map(([order, damage, total]) => `"Order ${order}: ${damage}. Photos attached.",${total}`);
  const editor = useStage({ "refund.roles.md": REFUND, "march.csv": `complaint,order_total\n${rows.join("\n")}\n` });

  test("table", async () => {
    const reply = ({ text, role }: SeenRequest) => {
      const [order, damage, total, refund] = claims.find(([order]) => text.includes(order)) ?? claims[0];
      if (role === "Head of support")
        return `We are sorry about order ${order}. We are refunding ${refund}, which arrives within 5 business days.`;
      const claim = { "Order number": order, Damage: damage, "At fault": "carrier", Evidence: "photos" };
      return {
        fields: {
          ...claim,
          "Order total": { value: total, unit: "$" },
          Refund: { value: refund, reason: "The damaged share, plus 10% as an apology." },
        },
      };
    };
    models.script(...Array(claims.length * 3).fill(reply));
    await editor.codeLens("Show panel").waitFor();
    await closeExplorer(editor);
    await editor.pressLens("Show panel", editor.button("Run chain"));
    await editor.resizePanel(460);
    await editor.showTab("Table");
    await editor.button("Choose a table…").click();
    await editor.pick("march.csv");
    await editor.button("Run the rows (4)").click();
    await editor.pick("Enter an API key");
    await editor.answer(models.url, TEST_KEY);
    await editor.button("Open the result").waitFor();
    for (const row of [2, 3]) await editor.panel.getByLabel(`Choose row ${row}`).click();
    await editor.button("Approve the chosen (2)").waitFor();
    expect(await editor.panel.locator(".table-rows li").first().innerText()).toContain("We are sorry");
    await take(editor, "table");
  });
});

describe("in English", () => {
  const editor = useStage({ "first-draft.roles.md": DRAFT, "refund.roles.md": REFUND });

  test("quick-fix", async () => {
    await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
    await closeExplorer(editor);
    await editor.page.keyboard.press("Control+Shift+m");
    await expect.poll(() => editor.page.locator(".markers-panel .marker-message-line").count()).toBe(5);
    const header = "## Role 3: Customer care writer";
    await editor.goTo(DRAFT.split("\n").indexOf(header) + 1, header.length + 1);
    await editor.showQuickFix(/Add/);
    await take(editor, "quick-fix", 670);
    await editor.page.keyboard.press("Escape");
    await editor.command("View: Toggle Panel Visibility");
    await editor.command("View: Close Editor");
  });

  test("drift", async () => {
    scriptRefund(models, 150);
    await editor.open("refund.roles.md");
    await runInWidePanel(editor);
    await editor.waitForStatus("Waiting for you");
    await editor.goTo(REFUND.split("\n").length);
    await expect.poll(() => editor.page.locator(".squiggly-warning").count()).toBe(1);
    await editor.codeLens("tokens").nth(1).waitFor();
    await editor.button("Show both places").click();
    await take(editor, "drift");
  });

  test("answer", async () => {
    await editor.button(/^Put back/).click();
    await editor.button("Approve").click();
    await editor.waitForStatus("Done");
    await expect.poll(() => editor.inlineStates()).not.toContain("Waiting");
    await take(editor, "answer");
  });
});

describe("across files", () => {
  const editor = useStage(RELEASE);

  test("drawing", async () => {
    await editor.codeLens("Show chain").waitFor();
    await closeExplorer(editor);
    await editor.pressLens("Show chain", editor.card("change-collector"));
    await editor.resizePanel(520);
    await expect.poll(() => editor.panel.locator(".arcs path").count()).toBe(1);
    await take(editor, "drawing");
  });
});

describe("in Russian", () => {
  const editor = useStage({ "возврат.roles.md": RUSSIAN_REFUND }, "ru");

  test("run-ru", async () => {
    scriptRussianRefund(models);
    await editor.codeLens(inRussian("Run chain")).waitFor();
    await closeExplorer(editor);
    await runInWidePanel(editor, inRussian);
    await editor.button(inRussian("Approve")).click();
    await editor.waitForStatus(inRussian("Done"));
    await editor.goTo(RUSSIAN_REFUND.split("\n").length);
    await expect.poll(() => editor.inlineStates()).toContain(inRussian("Done"));
    await take(editor, "run-ru");
  });
});
