import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { openTable, type TableOptions } from "#runtime";
import { project } from "../support/runs.ts";

export const [CLERK, WRITER] = ["Claims clerk", "Support writer"];
export const CLAIM = `## Role 1: Claims clerk
Read {{complaint}} and name the item.
Pass to the next role:
Item: [name]

## Role 2: Support writer
Write the final reply and close the task.
`;
export const NOTE = "## Role 1: Support writer\nAnswer {{complaint}}. Write the final reply and close the task.\n";
export const GATED = `---\nroles:\n  ${CLERK}:\n    approve: true\n---\n${CLAIM}`;

export const complaints = (...texts: string[]) => `complaint\n${texts.join("\n")}\n`;

/** A project with `in.csv`. Each `table()` stands for the same command given again. */
export async function tableProject(prompt: string, csv: string, files: Record<string, string> = {}) {
  const made = await project(prompt, { "in.csv": csv, ...files });
  const { root, plan } = made;
  const text = (name = "out.csv") => readFileSync(join(root, name), "utf8");
  return {
    ...made,
    text,
    table: (options: Partial<TableOptions> = {}) =>
      openTable({
        ...{ runs: made.open(), root, plan, provider: "anthropic", defaultModel: "claude-sonnet-5-6", concurrency: 1 },
        ...{ table: join(root, "in.csv"), out: join(root, "out.csv") },
        ...options,
      }),
    result: (delimiter = ","): Record<string, string>[] => parse(text(), { bom: true, columns: true, delimiter }),
  };
}
