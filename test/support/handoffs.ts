import { checkCase, checkTurn } from "../../client/src/runtime/checkpoint/index.ts";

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

/** A text, a record or a list of records. A field is a cell or a bare value. */
function outputOf(output) {
  if (typeof output === "string") return { records: [], text: output };
  const cellOf = ([name, cell]) => [name, cell && typeof cell === "object" ? cell : { value: cell }];
  return { records: [output].flat().map((record) => Object.fromEntries(Object.entries(record).map(cellOf))) };
}

/** The turn of a Planner, who has `received` from a Clerk. */
export function checked({ received, output, ...turn }: Record<string, unknown>) {
  const handoffs = received ? [{ role: "Clerk", output: outputOf(received) }] : [];
  return checkTurn({ role: "Planner", task: "", inputs: {}, handoffs, output: outputOf(output), ...turn });
}

/** That turn's findings, as "holds changed $900 > $950". */
export function faultsOf(turn: Record<string, unknown>): string[] {
  return checked(turn).findings.map(
    ({ holds, kind, expected, found }) =>
      `${holds ? "holds" : "warns"} ${kind} ${[expected, found].filter(Boolean).join(" > ")}`,
  );
}

/** A bulleted list. */
export function lines(...rows: string[]): string {
  return rows.map((row) => `- ${row}`).join("\n");
}
