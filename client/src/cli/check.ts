import { t } from "@vscode/l10n";
import { type Piece, readSource, readStandardInput, styled, UsageError } from "#host";
import { type CheckReport, check, type HandoffCase, RolechainError } from "#library";
import { EXIT } from "./exit.ts";
import { print, printJson, printNote, write } from "./terminal.ts";

export async function checkCommand(path: string, { format }: { format: "text" | "json" }): Promise<void> {
  const name = path === "-" ? "stdin" : path;
  const { text } = path === "-" ? await readStandardInput(name) : readSource(path);
  const lines = linesOf(text);
  if (lines.length === 0) throw new UsageError(t("{0} holds no handoff. Give one JSON object a line.", name));

  let [findings, errors] = [0, 0];
  for (const { json, number } of lines) {
    const result = await checkLine(json);
    // A bad line still gets a line of JSON, so that results stay in step with the input.
    if (format === "json") printJson(result);
    if ("error" in result) {
      errors++;
      printNote(`${name}:${number}: ${result.error}`);
      continue;
    }
    findings += result.findings.length;
    if (format === "text") write(process.stdout, report(`${name}:${number}: `, result));
  }
  if (format === "text") print(t("Handoffs checked: {0}. Findings: {1}.", lines.length - errors, findings));
  process.exitCode = errors > 0 ? EXIT.usage : findings > 0 ? EXIT.failed : EXIT.ok;
}

function report(place: string, { findings, proposed }: CheckReport): Piece[] {
  return [
    ...findings.flatMap(({ kind, holds, message, field }) => [
      place,
      styled(holds ? "red" : "yellow", kind),
      `: ${message}`,
      field ? styled("dim", ` [${field}]`) : "",
      "\n",
    ]),
    ...proposed.flatMap(({ message }) => [place, styled("dim", `proposed: ${message}`), "\n"]),
  ];
}

/** A file that is one object laid out over many lines is taken as one line. */
function linesOf(text: string): { json: string; number: number }[] {
  if (/^\s*\{[ \t]*[\r\n]/.test(text)) return [{ json: text, number: 1 }];
  return text
    .split(/\r\n?|\n/)
    .map((json, index) => ({ json, number: index + 1 }))
    .filter(({ json }) => json.trim() !== "");
}

async function checkLine(json: string): Promise<CheckReport | { error: string }> {
  let handoff: HandoffCase;
  try {
    handoff = JSON.parse(json);
  } catch (error) {
    return { error: t("This line is not JSON ({0}). Give one JSON object a line.", (error as Error).message) };
  }
  return check(handoff).catch((error: unknown) => {
    if (error instanceof RolechainError) return { error: error.message };
    throw error;
  });
}
