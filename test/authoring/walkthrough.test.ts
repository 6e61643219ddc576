import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import english from "../../package.nls.json" with { type: "json" };
import russian from "../../package.nls.ru.json" with { type: "json" };

const steps = manifest.contributes.walkthroughs.flatMap((walkthrough) => walkthrough.steps);
const activators = [
  ...manifest.activationEvents,
  ...manifest.contributes.commands.map(({ command }) => `onCommand:${command}`),
];
const textOf = (strings: Record<string, string>, key: string) => strings[key.slice(1, -1)] as string;

test.each(steps)("the step $id has a page in each language, and the same button in both", ({ media, description }) => {
  expect(readFileSync(textOf(english, media.markdown), "utf8")).toMatch(/^# [A-Z]/);
  expect(readFileSync(textOf(russian, media.markdown), "utf8")).toMatch(/^# [А-Я]/);

  const [link = "", command] = /\(command:([\w.]+).*\)$/.exec(textOf(english, description)) ?? [];
  expect(activators).toContain(`onCommand:${command}`);
  expect(textOf(russian, description)).toContain(link);
});
