// Compares the Russian bundle with the `t("…")` calls of the source.
import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { parseAst } from "vitest/node";

const root = new URL("../", import.meta.url);
export const bundleFile = new URL("l10n/bundle.l10n.ru.json", root);

const SCHEMAS = ["server/schemas/front-matter.schema.json", "server/schemas/tests.schema.json"];
/** They give `t` the descriptions of those schemas. */
const SCHEMA_READERS = [
  "server/src/features/completion.ts",
  "server/src/features/hover.ts",
  "server/src/features/test-completion.ts",
];

/** Every message with the file that first uses it, and the files where `t` is given something else than a literal. */
export function findMessages() {
  const messages = new Map();
  const unreadable = [];
  for (const folder of ["client/src/", "server/src/"]) {
    const names = readdirSync(new URL(folder, root), { recursive: true }).map((name) => name.replaceAll("\\", "/"));
    for (const path of names
      .filter((name) => /\.tsx?$/.test(name))
      .sort()
      .map((name) => folder + name)) {
      for (const message of messagesIn(readFileSync(new URL(path, root), "utf8"), path)) {
        if (message !== undefined) messages.set(message, messages.get(message) ?? path);
        else if (!SCHEMA_READERS.includes(path)) unreadable.push(path);
      }
    }
  }
  for (const schema of SCHEMAS)
    JSON.parse(readFileSync(new URL(schema, root), "utf8"), (key, value) => {
      if (key === "description" && typeof value === "string") messages.set(value, schema);
      return value;
    });
  return { messages, unreadable };
}

/** The first argument of each call of `t` or `l10n.t`, or `undefined` where it is not a string literal. */
export function messagesIn(source, path) {
  if (!source.includes("l10n")) return [];
  const { code } = transformSync(source, { loader: path.endsWith("x") ? "tsx" : "ts" });
  const messages = [];
  const visit = (node) => {
    if (typeof node !== "object" || node === null) return;
    if (node.type === "CallExpression" && (node.callee.property ?? node.callee).name === "t") {
      const [first] = node.arguments;
      // esbuild writes a string that holds both kinds of quotation mark as a template.
      const value = first?.expressions?.length === 0 ? first.quasis[0].value.cooked : first?.value;
      messages.push(typeof value === "string" ? value : undefined);
    }
    Object.values(node).forEach(visit);
  };
  visit(parseAst(code));
  return messages;
}

/** What a translation must carry over: `{0}`, an `$(icon)`, a `--flag` and the target of a link. */
function slotsOf(text) {
  return [...new Set(text.match(/\{\w+\}|\$\([\w~-]+\)|(?<![\w-])--[a-z][a-z-]*|\]\([^)]*\)/g))].sort().join(" ");
}

/** `english` maps each key to its English text. */
export function compare(english, russian) {
  const keys = [...english.keys()];
  return {
    missing: keys.filter((key) => !russian[key]),
    stale: Object.keys(russian).filter((key) => !english.has(key)),
    mismatched: keys.filter((key) => russian[key] && slotsOf(russian[key]) !== slotsOf(english.get(key))),
  };
}
