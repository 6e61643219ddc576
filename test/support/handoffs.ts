import { checkCase } from "../../client/src/runtime/checkpoint/index.ts";

/** The findings on one handoff, as "changed budget" or "invented $40". An input whose name ends in `!` is kept. */
export function findingsOf(task: string, inputs: Record<string, string>, output: unknown): string[] {
  const nameOf = (key: string): string => key.replace(/!$/, "");
  const result = checkCase({
    task,
    inputs: Object.fromEntries(Object.entries(inputs).map(([key, value]) => [nameOf(key), value])),
    keep: Object.keys(inputs)
      .filter((key) => key.endsWith("!"))
      .map(nameOf),
    output,
  });
  if ("error" in result) throw new Error(result.error);
  return result.findings.map(({ kind, input, text }) => `${kind} ${input ?? text}`);
}
