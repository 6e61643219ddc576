import { expect, test } from "vitest";
import { parseConfig } from "../../server/src/host/config.ts";
import { sourcePath } from "../../server/src/host/paths.ts";

const configOf = (text: string) => parseConfig({ path: sourcePath("/project/.rolechain.json"), text });
const forPath = (settings: object, path: string) =>
  configOf(JSON.stringify(settings)).forPath(sourcePath("/project", path));

test.each(["", "// nothing yet\n", '{ /* ours */ "rules": { "hedging": "off", }, }'])("accepts %j", (text) => {
  expect(configOf(text).problems).toEqual([]);
});

test("a later override wins, and only for its files", () => {
  const settings = {
    rules: { hedging: "error", "generic-role": "info" },
    overrides: [
      { files: ["drafts"], rules: { hedging: "info" } },
      { files: ["**/*.old.md"], rules: { hedging: "off" } },
    ],
  };
  expect(forPath(settings, "a.md").rules).toEqual(settings.rules);
  expect(forPath(settings, "drafts/a.md").rules).toEqual({ hedging: "info", "generic-role": "info" });
  expect(forPath(settings, "drafts/a.old.md").rules.hedging).toBe("off");
});

test.each([
  [["prompts/*.{md,txt}"], "prompts/a.txt", true],
  [["./prompts/"], "prompts/.hidden/a.txt", true],
  [["prompts\\мой"], "prompts/мой/a.txt".normalize("NFD"), true],
  [["*.txt"], "prompts/a.txt", false],
  [["prompts", "!prompts/README.md"], "prompts/README.md", false],
  [["!prompts/README.md"], "other.md", false],
])("the globs %j take in %s: %s", (include, path, expected) => {
  expect(forPath({ include }, path).isIncluded).toBe(expected);
});

test.each([
  ['{ "rules": {} "include": [] }', '"include"', "not valid JSON"],
  ['{ "rule": {} }', '"rule"', "Use one of: rules, include"],
  ['{ "words": { "hedge": [] } }', '"hedge"', "Use one of: hedges"],
  ['{ "rules": { "hedging": "warn" } }', '"warn"', "error, warning, info, off"],
  ['{ "overrides": [{ "files": ["a"], "rules": { "hedgng": "off" } }] }', '"hedgng"', 'Did you mean "hedging"'],
  ['{ "overrides": [{ "rules": {} }] }', '{ "rules": {} }', 'needs "files"'],
  ['{ "rules": { "unreadable-file": "off" } }', '"unreadable-file"', "always an error"],
  ['{ "include": "prompts" }', '"prompts"', "must be a list"],
  ['{ "exclude": [""] }', '""', "not an empty one"],
  ["[]", "[]", "must be an object"],
])("points at the fault in %s", (text, place, words) => {
  const problems = configOf(text).problems.map(({ span, message }) => [text.slice(span.start, span.end), message]);
  expect(problems).toEqual([[place, expect.stringContaining(words)]]);
});

test("refuses a config that is nested without end", () => {
  expect(configOf("[".repeat(50_000)).problems).toHaveLength(1);
});
