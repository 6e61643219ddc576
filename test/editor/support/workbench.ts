// The installed extension in a real VS Code, driven as a person drives it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, inject } from "vitest";
import { launchBrowser, removeFolder, type ServerOptions, startCodeServer, temporaryFolder } from "./code-server.ts";

const WAIT_MS = 120_000;
export const OUTPUT = "test/editor/output";

export interface WorkbenchOptions extends ServerOptions {
  /** The workspace, by relative path. The first file is opened. */
  files: Record<string, string>;
  /** The folder of a second extension to run beside ours. */
  companion?: string;
  /** The conda environment of another version of code-server. */
  program?: string;
  screen?: Pick<BrowserContextOptions, "viewport" | "deviceScaleFactor">;
}

/** One editor for all the tests of a file. A failed test leaves a screenshot. */
export function useWorkbench(options: () => WorkbenchOptions | Promise<WorkbenchOptions>) {
  const workbench = new Workbench();
  beforeAll(async () => workbench.start(await options()));
  afterEach(async ({ task }) => {
    if (task.result?.state === "fail") await workbench.screenshot(`failed-${task.name.replace(/\W+/g, "-")}`);
  });
  afterAll(() => workbench.stop());
  return workbench;
}

export class Workbench {
  page!: Page;
  folder!: string;
  languageServer!: () => number;
  #url = "";
  readonly #cleanups: (() => unknown)[] = [];

  async start(options: WorkbenchOptions) {
    const parent = temporaryFolder();
    this.#cleanups.push(() => removeFolder(parent));
    this.folder = join(parent, "prompts");
    mkdirSync(this.folder);
    for (const [name, text] of Object.entries(options.files)) this.write(name, text);

    const installation = inject("installation");
    const server = await startCodeServer(
      { ...installation, program: options.program ?? installation.program },
      options,
    );
    this.#cleanups.push(server.stop);
    this.languageServer = server.languageServer;
    const browser = await launchBrowser();
    this.#cleanups.push(() => browser.close());
    const context = await browser.newContext({
      viewport: { width: 1200, height: 900 },
      ...options.screen,
      permissions: ["clipboard-read", "clipboard-write"],
      reducedMotion: "reduce",
    });
    context.setDefaultTimeout(WAIT_MS);
    this.page = await context.newPage();
    const opened = Object.keys(options.files).slice(0, 1);
    const payload = opened.map((name) => ["openFile", server.remote(join(this.folder, name))]);
    if (options.companion) payload.push(["extensionDevelopmentPath", server.remote(options.companion)]);
    this.#url = server.url(this.folder, payload);
    await this.page.goto(this.#url);
    await this.page
      .locator(opened.length > 0 ? ".editor-instance .view-line" : ".statusbar")
      .first()
      .waitFor();
  }

  /** A second window on the same folder. It shares the settings and the keys, and has its own extension host. */
  async openWindow() {
    const window = Object.assign(new Workbench(), { folder: this.folder, page: await this.page.context().newPage() });
    await window.page.goto(this.#url);
    await window.page.locator(".editor-instance .view-line").first().waitFor();
    return window;
  }

  async stop() {
    for (const cleanup of this.#cleanups.splice(0).reverse()) await cleanup();
  }

  write(name: string, text: string) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  read(name: string) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  /** Our side panel, which must be the only webview on show. */
  get panel() {
    return this.page.frameLocator("iframe.webview.ready[src*='rolechain.rolechain']").frameLocator("#active-frame");
  }

  button(name: string | RegExp) {
    return this.panel.getByRole("button", { name, exact: true });
  }

  /** Drags the panel's edge. */
  async resizePanel(width: number) {
    const box = await this.page.locator(".part.auxiliarybar").boundingBox();
    if (!box) throw new Error("The panel is not open.");
    const { mouse } = this.page;
    await mouse.move(box.x, 400);
    await mouse.down();
    await mouse.move(box.x + box.width - width, 400, { steps: 4 });
    await mouse.up();
  }

  async showTab(name: string) {
    await this.panel.getByRole("tab", { name }).click();
    await this.panel.getByRole("tab", { name, selected: true }).waitFor();
  }

  /** A role's card, the inputs or the answer. */
  card(title: string) {
    return this.panel.locator(".step, #answer", { has: this.panel.getByRole("heading", { name: title, exact: true }) });
  }

  async waitForStatus(status: string) {
    await this.panel.locator(".summary").getByRole("status").getByText(status, { exact: true }).waitFor();
  }

  /** Presses a button of the editor's own dialog, and gives the dialog's text. */
  async confirm(button: string) {
    const dialog = this.page.locator(".monaco-dialog-box");
    const text = await dialog.innerText();
    await dialog.getByRole("button", { name: button, exact: true }).click();
    return text;
  }

  /** The text that is drawn after each decorated line. */
  inlineStates() {
    return this.page
      .locator(".view-line span[class*='ced-']")
      .evaluateAll((spans) => spans.map((span) => getComputedStyle(span, "::after").content).join("\n"));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  copy(text: string) {
    return this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  }

  get quickInput() {
    return this.page.locator(".quick-input-box input");
  }

  /** Runs a command by its title. */
  async command(title: string) {
    await this.#fromPalette(`>${title}`, title);
  }

  async open(name: string) {
    const tab = name.split("/").at(-1) as string;
    await this.#fromPalette(join(this.folder, name), tab);
    await this.page.locator(".tab.active", { hasText: tab }).waitFor();
  }

  async goTo(line: number, column = 1) {
    await this.#fromPalette(`:${line}:${column}`, `line ${line}`);
  }

  /** Chooses an item of the quick pick that is showing. */
  async pick(label: string) {
    // Left over a row, the pointer brings up a hover that covers the next row.
    await this.page.mouse.move(0, 0);
    await this.page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first().click();
  }

  /** Answers the input box whose title or prompt holds `question`. */
  async answer(question: string, text: string) {
    await this.page.locator(".quick-input-widget", { hasText: question }).waitFor();
    await this.quickInput.fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** Opens the quick-fixes at the cursor, and moves to the one with this title. */
  async showQuickFix(title: string | RegExp) {
    const action = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    await this.retry(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("Control+.");
      await action.waitFor({ timeout: 10_000 });
    });
    // The list ignores the mouse until it has moved, so the keyboard chooses.
    while (!(await action.getAttribute("class"))?.includes("focused")) await this.page.keyboard.press("ArrowDown");
  }

  async quickFix(title: string | RegExp) {
    await this.showQuickFix(title);
    await this.page.keyboard.press("Enter");
  }

  codeLens(text: string) {
    return this.page.locator(".codelens-decoration a:visible", { hasText: text });
  }

  /** The workbench drops a click that lands on a lens while it is being redrawn. */
  async pressLens(text: string, effect: Locator) {
    await this.retry(async () => {
      await this.codeLens(text).last().click({ timeout: 10_000 });
      await effect.waitFor({ timeout: 30_000 });
    });
  }

  notification(text: string) {
    return this.page.locator(".notification-toast", { hasText: text });
  }

  async screenshot(name: string) {
    await this.page.screenshot({ path: `${OUTPUT}/${name}.png` });
  }

  /** For a step that the workbench may drop while it is still loading. */
  async retry(step: () => Promise<void>) {
    for (const deadline = Date.now() + WAIT_MS; ; ) {
      try {
        return await step();
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }

  /** The palette lists only what exists when it opens, and closes when something else takes the focus. */
  async #fromPalette(typed: string, expected: string) {
    const row = this.page.locator(".quick-input-list .monaco-list-row", { hasText: expected }).first();
    await this.retry(async () => {
      if (await this.quickInput.isVisible()) await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("F1");
      await this.quickInput.fill(typed, { timeout: 10_000 });
      await row.waitFor({ timeout: 10_000 });
      await row.click({ timeout: 30_000 });
    });
    // Left where the row was, the pointer brings up a tab's hover, which may cover the panel.
    await this.page.mouse.move(0, 0);
  }
}
