// Asks a person at a terminal. Ctrl-C, or Ctrl-D with nothing typed, gives `undefined` and decides nothing.

import { createInterface } from "node:readline";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { t } from "@vscode/l10n";
import type { PlanInput } from "#compiler";
import { printable } from "#host";
import { KEYWORDS } from "#language";
import {
  cellText,
  type Decision,
  decisionLabels,
  decisionsFor,
  type Gate,
  gateLines,
  type Handoff,
  inputFault,
  type RoleState,
  type ServiceOptions,
} from "#runtime";
import { print, printNote } from "../terminal.ts";
import { editedInEditor } from "./text-editor.ts";

const END_OF_TEXT = ".";
const TYPEAHEAD_MS = 50;

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

export async function confirm(question: string): Promise<boolean | undefined> {
  const typed = await askLine(`${question} [y/N] `);
  return typed === undefined ? undefined : new RegExp(`^${KEYWORDS.yesInitial}`, "i").test(typed.trim());
}

export async function offerPaste({ keysFile }: ServiceOptions): Promise<"anthropic" | "paste" | undefined> {
  if (process.env.ANTHROPIC_API_KEY || keysFile) return "anthropic";
  const agreed = await confirm(
    t("ANTHROPIC_API_KEY is not set. Run through any chat instead, by copying a message and pasting its reply?"),
  );
  if (agreed === undefined) return undefined;
  return agreed ? "paste" : "anthropic";
}

export async function askInput(input: PlanInput): Promise<string | undefined> {
  const label = input.description ? `${input.name} (${input.description})` : input.name;
  for (;;) {
    const value = input.type === "text" ? await askText(label) : await askLine(`${label}: `);
    if (value === undefined) return undefined;
    const fault = value.trim() ? inputFault(input, value) : t('The input "{0}" needs a value.', input.name);
    if (!fault) return value;
    printNote(fault);
  }
}

export async function askDecision(gate: Gate, role: RoleState): Promise<Decision | undefined> {
  await dropTypeahead();
  for (const line of gateLines(gate, role)) printNote(...line);
  // In a pipe, standard output is for the answer alone.
  if (gate.kind === "paste") (process.stdout.isTTY ? print : printNote)(`\n${gate.message}\n`);
  if (gate.kind === "paste" && !gate.optional) {
    const text = await askText(t("The chat's reply, or nothing for other choices"));
    if (text === undefined) return undefined;
    if (text.trim()) return { kind: "answer", text };
  }
  const choice = await askChoice(gate);
  if (choice === "always") return { kind: "approve", always: true };
  if (choice === "answer") {
    const text = gate.kind === "paste" ? await askText(t("The chat's reply")) : await askLine(`${t("Your answer")}: `);
    return text === undefined ? undefined : { kind: "answer", text };
  }
  if (choice !== "edit") return choice && { kind: choice };
  const handoff = role.handoff && (await askEdit(role.handoff));
  return handoff && { kind: "edit", handoff };
}

/** Keys that were pressed while the run was at work must not decide a gate that nobody has seen yet. */
async function dropTypeahead(): Promise<void> {
  const drop = (): void => {};
  process.stdin.setRawMode?.(true);
  process.stdin.on("data", drop).resume();
  await sleep(TYPEAHEAD_MS);
  // On a busy machine the timer can be due before the input has been looked at.
  await nextTurn();
  process.stdin.off("data", drop).pause();
  process.stdin.setRawMode?.(false);
}

/** By number, which needs no change of keyboard layout. Enter alone chooses nothing. */
async function askChoice(gate: Gate): Promise<Decision["kind"] | "always" | undefined> {
  const labels = { ...decisionLabels(gate), always: t("approve, and stop asking for this tool") };
  const kinds: (keyof typeof labels)[] = decisionsFor(gate);
  if (gate.kind === "tool" && gate.consent) kinds.splice(kinds.indexOf("end"), 0, "always");
  const menu = [...kinds.map((kind, index) => `${index + 1} ${labels[kind]}`), `0 ${t("decide later")}`].join("   ");
  for (;;) {
    const typed = (await askLine(`${menu}\n> `))?.trim().toLowerCase();
    if (typed === undefined || typed === "0") return undefined;
    const kind = kinds[Number(typed) - 1] ?? kinds.find((other) => other === typed || labels[other] === typed);
    if (kind) return kind;
  }
}

async function askEdit({ records, text: before = "" }: Handoff): Promise<Handoff | undefined> {
  if (before || records.length === 0) {
    const text = editedInEditor(before) ?? (await askText(t("The new text")));
    return text === undefined ? undefined : { records, text };
  }
  printNote(t("Type a new value, or press Enter to keep the one shown."));
  const edited = structuredClone(records);
  for (const record of edited) {
    for (const [name, cell] of Object.entries(record)) {
      const typed = await askLine(`${name} [${cellText(cell) ?? t("not stated")}]: `);
      if (typed === undefined) return undefined;
      if (typed.trim()) record[name] = { value: typed };
    }
  }
  return { records: edited };
}

export async function askLine(prompt: string): Promise<string | undefined> {
  return (await readLines(prompt, () => true))?.[0];
}

export async function askText(label: string): Promise<string | undefined> {
  printNote(t("{0}. End it with Ctrl-D, or with a line that holds only a dot:", label));
  const isEnd = (line: string): boolean => line.trim() === END_OF_TEXT;
  return (await readLines("", isEnd))?.filter((line) => !isEnd(line)).join("\n");
}

/** A reader for each question, so that the tail of a paste can never answer the next one. */
function readLines(prompt: string, isLast: (line: string) => boolean): Promise<string[] | undefined> {
  const reader = createInterface({
    input: process.stdin,
    output: process.stderr,
    prompt: printable(prompt),
    historySize: 0,
  });
  const lines: string[] = [];
  reader.prompt();
  return new Promise((resolve) => {
    reader.on("close", () => resolve(lines.length > 0 ? [...lines] : undefined));
    reader.on("SIGINT", () => {
      lines.length = 0;
      printNote();
      reader.close();
    });
    reader.on("line", (line) => {
      lines.push(line);
      if (isLast(line)) reader.close();
    });
  });
}
