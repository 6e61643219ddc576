import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli.ts";

const CHAINS = {
  en: `**Role 1 — Assistant**
Maybe check the customer's photos. Don't write "maybe".
Offer a reasonable discount.

**Role 2 — Head of support**
Review the case.
`,
  ru: `Роль 1 — Помощник:
Постарайся найти всё лишнее в счёте. Не пиши "возможно".
Предложи разумную скидку.

Роль 2 — Руководитель поддержки:
Проанализируй отчёт.
`,
};
const FOUND = ["1 generic-role", "1 missing-handoff", "2 hedging", "3 abstract-parameter", "5 missing-closure"];

const SAVERS: Record<string, (text: string) => string | Buffer> = {
  plain: (text) => text,
  crlf: (text) => text.replaceAll("\n", "\r\n"),
  cr: (text) => text.replaceAll("\n", "\r"),
  bom: (text) => `\ufeff${text}`,
  "utf-16le": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "utf-16be": (text) => Buffer.from(text, "utf16le").swap16(),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  decomposed: (text) => text.normalize("NFD"),
  "no yo": (text) => text.replaceAll("ё", "е"),
  hyphens: (text) => text.replaceAll("—", "-"),
  "en dashes": (text) => text.replaceAll("—", "–"),
  guillemets: (text) => text.replace(/"(.*)"/g, "«$1»"),
  "curly quotes": (text) => text.replace(/"(.*)"/g, "“$1”").replaceAll("'", "’"),
  "low quotes": (text) => text.replace(/"(.*)"/g, "„$1“"),
  capitals: (text) => text.toUpperCase(),
  "small letters": (text) => text.toLowerCase(),
  emoji: (text) => text.replace(/^(?=Maybe|Offer|Постарайся|Предложи)/gm, "👩‍🔧 "),
};

test.each(Object.entries(CHAINS))("a chain in %s has the same findings however it is saved", async (_, chain) => {
  const names = Object.keys(SAVERS).map((name) => `${name}.roles.md`);
  const cwd = tempFolder(Object.fromEntries(Object.values(SAVERS).map((save, index) => [names[index], save(chain)])));
  const { findings } = JSON.parse((await runCli(["lint", "--format", "json"], { cwd })).stdout);
  const foundIn = (name: string) =>
    findings.flatMap(({ file, line, rule }) => (file === name ? `${line} ${rule}` : [])).sort();

  expect(names.map((name) => [name, foundIn(name)])).toEqual(names.map((name) => [name, FOUND]));
  const columnIn = (name: string) => findings.find(({ file, rule }) => file === name && rule === "hedging").column;
  expect([columnIn("bom.roles.md"), columnIn("emoji.roles.md")]).toEqual([1, 1 + "👩‍🔧 ".length]);
});
