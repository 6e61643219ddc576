// How the panel looks, and whether everyone can use it.
import axe from "axe-core";
import type { Frame } from "playwright-core";
import { expect } from "vitest";
import { OUTPUT, type Workbench } from "./workbench.ts";

// The editor follows the system's colours, which switches its theme without moving the focus.
const THEMES = {
  dark: { colorScheme: "dark", forcedColors: "none" },
  "high-contrast": { colorScheme: "dark", forcedColors: "active" },
  light: { colorScheme: "light", forcedColors: "none" },
} as const;

/** The least that the editor allows for a side bar. */
const NARROWEST = 170;

export async function useTheme(editor: Workbench, theme: keyof typeof THEMES) {
  await editor.page.emulateMedia(THEMES[theme]);
  await editor.panel.locator(`body[data-vscode-theme-kind="vscode-${theme}"]`).waitFor();
}

/** In each theme: leaves a screenshot, and fails on a serious fault of access or on text that does not fit. */
export async function reviewLooks(editor: Workbench, state: string) {
  const frame = await (await editor.panel.locator("body").elementHandle())?.ownerFrame();
  if (!frame) throw new Error("The panel is not open.");
  await frame.evaluate(axe.source);
  for (const theme of Object.keys(THEMES) as (keyof typeof THEMES)[]) {
    await useTheme(editor, theme);
    await editor.page.locator(".part.auxiliarybar").screenshot({ path: `${OUTPUT}/panel-${state}-${theme}.png` });
    const { violations } = await frame.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
    expect.soft(serious, `${state}, ${theme}`).toEqual([]);
  }
  expect.soft(await frame.evaluate(() => innerWidth)).toBeLessThanOrEqual(300);
  expect.soft(await frame.evaluate(misfits), state).toEqual([]);
  await reviewNarrow(frame, state);
}

/** The frame is narrowed from inside, since a drag of the panel's edge would take the focus. */
async function reviewNarrow(frame: Frame, state: string) {
  const box = await frame.frameElement();
  const resize = (width: string) => box.evaluate((element: HTMLElement, to) => (element.style.width = to), width);
  await resize(`${NARROWEST}px`);
  await frame.waitForFunction((width) => innerWidth === width, NARROWEST);
  await box.screenshot({ path: `${OUTPUT}/panel-${state}-narrow.png` });
  expect.soft(await frame.evaluate(misfits), `${state}, narrow`).toEqual([]);
  await resize("100%");
  await frame.waitForFunction((width) => innerWidth > width, NARROWEST);
}

/** Runs in the page. Code and exact text may break anywhere, as may a word that is longer than any real one. */
function misfits() {
  const faults = [...document.querySelectorAll("body, .top, .summary, .scroll, .dock")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `too wide: ${box.className}`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement?.closest("code, dd, .verbatim, .unseen") || !text.parentElement?.checkVisibility()) continue;
    const words = text.textContent?.slice(0, 2000).matchAll(/(?<!\S)\p{L}{2,16}(?=[.,:]?(\s|$))/gu) ?? [];
    for (const { 0: word, index } of words) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`broken: ${word}`);
    }
  }
  return faults;
}
