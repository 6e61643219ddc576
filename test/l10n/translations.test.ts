import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundleFile, compare, findMessages, messagesIn } from "../../scripts/translations.mjs";

const root = new URL("../../", import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, root), "utf8"));
const NO_FAULTS = { missing: [], stale: [], mismatched: [] };

describe("the Russian bundle", () => {
  const { messages, unreadable } = findMessages();

  test("has every message and no other, with the same placeholders", () => {
    const english = new Map([...messages.keys()].map((message) => [message, message]));
    expect(compare(english, read(bundleFile)), "Run `npm run translations`, and fill in what it lists").toEqual(
      NO_FAULTS,
    );
  });

  test("can know every message, as `t` is only given literals", () => {
    expect(unreadable, 'In these files, write t("… {0}", value), once for each message').toEqual([]);
  });
});

describe("the manifest", () => {
  const [english, russian] = [read("package.nls.json"), read("package.nls.ru.json")];

  test("has the same strings in both languages", () => {
    expect(compare(new Map(Object.entries(english)), russian)).toEqual(NO_FAULTS);
  });

  test("uses each string, and no string that is missing", () => {
    const used = JSON.stringify(read("package.json")).match(/(?<="%)[\w.-]+(?=%")/g);
    expect([...new Set(used)].sort()).toEqual(Object.keys(english).sort());
  });

  test("names only pages that exist", () => {
    const pages = [english, russian].flatMap(Object.values).filter((text) => text.endsWith(".md"));
    expect(pages.filter((page) => !existsSync(new URL(page, root)))).toEqual([]);
  });
});

describe("the check itself", () => {
  test("reads calls in any layout, and sees through none that is built", () => {
    const source = `import { t } from "@vscode/l10n";
      const a = <p title={t('It\\'s "{0}"', x)}>{l10n.t(\n"Two")}</p>; // t("comment")
      t(name); t(\`Three \${x}\`);`;
    expect(messagesIn(source, "view.tsx")).toEqual([`It's "{0}"`, "Two", undefined, undefined]);
  });

  test("finds each kind of fault", () => {
    const english = new Map(["New", "Empty", "Line {0}", "Add --fix"].map((message) => [message, message]));
    expect(compare(english, { Empty: "", Old: "Старое", "Line {0}": "Строка {1}", "Add --fix": "Добавьте" })).toEqual({
      missing: ["New", "Empty"],
      stale: ["Old"],
      mismatched: ["Line {0}", "Add --fix"],
    });
  });
});
