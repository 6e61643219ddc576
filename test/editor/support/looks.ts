// How the panel looks, and whether everyone can use it.
import axe from "axe-core";
import { expect } from "vitest";
import { OUTPUT, type Workbench } from "./workbench.ts";

const THEMES = {
  dark: ["Dark 2026", "vscode-dark"],
  "high-contrast": ["Default High Contrast", "vscode-high-contrast"],
  light: ["Light 2026", "vscode-light"],
} as const;

export async function useTheme(editor: Workbench, theme: keyof typeof THEMES) {
  const [name, kind] = THEMES[theme];
  await editor.retry(async () => {
    editor.setSetting("workbench.colorTheme", name);
    await editor.panel.locator(`body[data-vscode-theme-kind="${kind}"]`).waitFor({ timeout: 15_000 });
  });
}

/** In each theme: leaves a screenshot, and fails on a serious fault of access or on anything wider than the panel. */
export async function reviewLooks(editor: Workbench, state: string) {
  const frame = await (await editor.panel.locator("body").elementHandle())?.ownerFrame();
  if (!frame) throw new Error("The panel is not open.");
  await frame.evaluate(axe.source);
  for (const theme of Object.keys(THEMES) as (keyof typeof THEMES)[]) {
    await useTheme(editor, theme);
    await editor.page.locator(".part.auxiliarybar").screenshot({ path: `${OUTPUT}/panel-${state}-${theme}.png` });
    const { violations } = await frame.evaluate<axe.AxeResults>("axe.run()");
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
    expect.soft(serious, `${state}, ${theme}`).toEqual([]);
  }
  const widths = await frame.evaluate(() => ({
    panel: innerWidth,
    overflow: Math.max(
      ...[...document.querySelectorAll("body, .scroll, .dock")].map((box) => box.scrollWidth - box.clientWidth),
    ),
  }));
  expect.soft(widths.panel).toBeLessThanOrEqual(300);
  expect.soft(widths.overflow, state).toBe(0);
}
