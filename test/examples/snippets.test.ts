import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lint, plan } from "../../server/src/compile.ts";

/** A snippet as it stands when its author tabs through every stop. */
function fill(body) {
  const stops = new Map([["0", ""]]);
  const remember = (_, stop, text) => stops.set(stop, text).get(stop);
  return body
    .join("\n")
    .replace(/\$\{(\d+):([^}]*)\}/g, remember)
    .replace(/(?<!\\)\$(\d+)/g, (_, stop) => stops.get(stop))
    .replaceAll("\\$", "$");
}

describe.each([
  ["en", "## Role 1: Procurement analyst\nAdd up the lines of the quote.\n"],
  ["ru", "## Роль 1: Аналитик по закупкам\nСложи строки счёта.\n"],
])("the snippets in %s", (language, opening) => {
  const snippets = Object.values(
    JSON.parse(readFileSync(new URL(`../../snippets/${language}.json`, import.meta.url), "utf8")),
  );
  const [chain, role, handoff, closing, frontMatter] = snippets.map(({ body }) => fill(body));

  test("are the five that are tried below", () => {
    expect(snippets).toHaveLength(5);
  });

  test.each([
    ["the chain", chain],
    ["front matter above the chain", frontMatter + chain],
    ["a handoff, a role and a closing role", [opening + handoff, role, closing].join("\n")],
  ])("lint clean as three roles: %s", (_, text) => {
    const file = { path: "/snippets.roles.md", text };
    expect(lint(file).map(({ message }) => message)).toEqual([]);
    expect(plan(file).plan.roles.map(({ handoff }) => handoff.length > 0)).toEqual([true, true, false]);
  });
});
