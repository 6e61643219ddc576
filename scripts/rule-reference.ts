import { UNREADABLE_FILE } from "../server/src/lint/legibility.ts";
import { type Rule, severityOf } from "../server/src/lint/rule.ts";
import { rules } from "../server/src/rules/index.ts";

const INTRODUCTION = `<!-- Generated from server/src/rules by \`npm run generate\`. -->

# Rules

Where a rule has two severities, the second is for another tool's [agent files](agent-files.md). To change a severity
or silence a finding, see [config](config.md).`;

/** The text of docs/rules.md. */
export function ruleReference(): string {
  const rows = rules.map((rule) => `| [${rule.id}](#${rule.id}) | ${severityOf(rule)} | ${rule.docs().summary} |`);
  const table = ["| rule | severity | reports |", "| --- | --- | --- |", ...rows].join("\n");
  return `${[INTRODUCTION, table, ...rules.flatMap(section)].join("\n\n")}\n`;
}

/** The rules as properties of the config's schema, so that an editor completes and explains their names. */
export function ruleProperties(): Record<string, object> {
  const configurable = rules.filter(({ id }) => id !== UNREADABLE_FILE);
  return Object.fromEntries(
    configurable.map(({ id, docs }) => [id, { $ref: "#/definitions/level", description: docs().summary }]),
  );
}

function section({ id, docs, example }: Rule): string[] {
  const { summary, why, fix } = docs();
  const blocks = [`## ${id}`, `${summary} ${why}`, ...(fix ? [`**Fix:** ${fix}`] : [])];
  if (!example) return blocks;
  const { flagged, clean, path, beside = {} } = example;
  return [
    ...blocks,
    ...Object.entries(beside).flatMap(([name, text]) => [`Given \`${name}\`:`, fenced(text, name)]),
    path ? `Reported, in \`${path}\`:` : "Reported:",
    fenced(flagged, path),
    "Not reported:",
    fenced(clean, path),
  ];
}

function fenced(text: string, path = ".md"): string {
  const fence = text.includes("```") ? "````" : "```";
  const language = path.endsWith(".md") ? "markdown" : path.split(".").at(-1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}
