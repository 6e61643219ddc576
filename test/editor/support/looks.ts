// How the panel looks, and whether everyone can use it.
import axe from "axe-core";
import { expect } from "vitest";
import { OUTPUT, type Workbench } from "./workbench.ts";

// The editor follows the system's colours, which switches its theme without moving the focus.
const THEMES = {
  dark: { colorScheme: "dark", forcedColors: "none" },
  "high-contrast": { colorScheme: "dark", forcedColors: "active" },
  light: { colorScheme: "light", forcedColors: "none" },
} as const;

async function useTheme(editor: Workbench, theme: keyof typeof THEMES) {
  await editor.page.emulateMedia(THEMES[theme]);
  await editor.panel.locator(`body[data-vscode-theme-kind="vscode-${theme}"]`).waitFor();
}

/** In each theme: leaves a screenshot, and fails on a serious fault of access or on anything wider than the panel. */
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
  const widths = await frame.evaluate(() => ({
    panel: innerWidth,
    overflow: Math.max(
      ...[...document.querySelectorAll("body, .scroll, .dock")].map((box) => box.scrollWidth - box.clientWidth),
    ),
  }));
  expect.soft(widths.panel).toBeLessThanOrEqual(300);
  expect.soft(widths.overflow, state).toBe(0);
}
