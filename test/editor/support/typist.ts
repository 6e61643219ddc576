// Typing as a person types: key by key, with a pause before Enter and Tab in which a list of suggestions can open.
import { expect } from "vitest";
import type { Workbench } from "./workbench.ts";

const KEY_MS = 25;
const PAUSE_MS = 700;
/** On a busy machine the list may still show the answer to an earlier key. One that stays this long is meant. */
const SETTLE_MS = 10_000;

export function typistOf(editor: Workbench) {
  const suggestions = () => editor.page.locator(".suggest-widget.visible .monaco-list-row");
  return {
    suggestions,

    /** `\n` is Enter and `\t` is Tab. */
    async type(keys: string) {
      for (const part of keys.split(/([\n\t])/)) {
        if (part === "\n" || part === "\t") {
          await editor.page.waitForTimeout(PAUSE_MS);
          await suggestions().first().waitFor({ state: "hidden", timeout: SETTLE_MS }).catch(Boolean);
          await editor.page.keyboard.press(part === "\n" ? "Enter" : "Tab");
        } else await editor.page.keyboard.type(part, { delay: KEY_MS });
      }
    },

    /** Waits until the list opens with `label` chosen, and takes it. */
    async accept(label: string, key = "Enter") {
      await suggestions().and(editor.page.locator(".focused")).filter({ hasText: label }).waitFor();
      await editor.page.keyboard.press(key);
    },

    /** Puts `text` in place of the open file's, and leaves the cursor at its end. */
    async startWith(text: string) {
      await editor.page.keyboard.press("Escape");
      await editor.page.keyboard.press("Control+a");
      await editor.page.keyboard.press("Delete");
      if (text === "") return;
      await editor.copy(text);
      await editor.page.keyboard.press("Control+v");
      await editor.page
        .locator(".view-line", { hasText: text.trim().split("\n").at(-1) })
        .first()
        .waitFor();
    },

    /** Saves the open file, to read it from the disk. */
    saved: (name: string) =>
      expect.poll(async () => {
        await editor.page.keyboard.press("Control+s");
        return editor.read(name);
      }),
  };
}
