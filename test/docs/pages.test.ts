import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "vitest";
import { analyse } from "../../server/src/lint/analyse.ts";
import { stage } from "../support/rule-tester.ts";

const PAGES = [
  "README.md",
  "README.ru.md",
  "CHANGELOG.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const read = (page: string) => readFileSync(page, "utf8");

// The rule reference shows faults on purpose, and has a test of its own.
const prompts = PAGES.filter((page) => page !== "docs/rules.md").flatMap((page) =>
  [...read(page).matchAll(/^```text\n(.*?)^```/gms)].flatMap(([, text]) =>
    /^## (Role|Роль) 1/m.test(text) ? [[page, text]] : [],
  ),
);

test("the pages have prompts to lint", () => expect(prompts.length).toBeGreaterThanOrEqual(4));

test.each(prompts)("the prompt in %s has no finding", (_, text) =>
  expect(analyse(...stage(text)).faults.map(({ report }) => report.message)).toEqual([]),
);

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const anchorsOf = (file: string) =>
    [...read(file).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\p{N} -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const file = path ? resolve(dirname(page), path) : page;
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
