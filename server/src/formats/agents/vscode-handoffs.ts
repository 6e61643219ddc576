import { t } from "@vscode/l10n";
import type { Edit, SourceFile } from "../../language/span.ts";
import type { Fix, Problem } from "../../model/chain.ts";
import { replaceScalar, spellScalar } from "../data/scalar-passage.ts";
import { type Dictionary, entryOf, filled, nameOf, type Scalar, type Value, valueAt } from "../data/tree.ts";
import { append, replaceValue } from "../data/tree-edits.ts";
import { changeFix, editFix, fillInFix } from "../loader-fixes.ts";

const RULE = "invalid-handoff";
/** What authors write in place of `agent`. */
const AGENT_KEY = /^(?:agent|agents|to|target|(?:target|to|next)[_-]?agent|agent[_-]?(?:name|id))$/i;

/** The entries of `handoffs` that VS Code drops or refuses. */
export function handoffProblems(file: SourceFile, entries: Value[]): Problem[] {
  const labels = new Set<string>();
  return entries.flatMap((entry, index) => {
    if (entry.kind !== "dictionary") return bareName(file, filled(entry), index);
    const label = filled(valueAt(entry, "label"));
    const isTaken = label !== undefined && labels.has(label.text.toLowerCase());
    if (label) labels.add(label.text.toLowerCase());
    return [...incomplete(file, entry, index), ...(label ? badLabel(file, label, isTaken, index) : [])];
  });
}

/** A label for a handoff to `agent`, with the Latin letter or digit that VS Code asks for. */
function labelFor(agent: string, index: number): string {
  return /[a-z\d]/i.test(agent) ? agent : `${index + 1}. ${agent}`;
}

function bareName(file: SourceFile, name: Scalar | undefined, index: number): Problem[] {
  if (!name) return [];
  const text = `{ label: ${spellScalar(labelFor(name.text, index))}, agent: ${spellScalar(name.text)}, prompt: "" }`;
  const message = t("VS Code drops this handoff. Give it a label, an agent and a prompt.");
  const fixes = [editFix(t("Complete the handoff"), "rewords", [{ span: { ...name.span, file: file.path }, text }])];
  return [{ rule: RULE, span: name.span, message, fixes }];
}

function incomplete(file: SourceFile, entry: Dictionary, index: number): Problem[] {
  const misnamed = entryOf(entry, "agent")
    ? undefined
    : entry.entries.find(({ key, value }) => AGENT_KEY.test(key.text) && filled(value));
  const agent = filled(misnamed?.value ?? valueAt(entry, "agent"));
  const set = (key: string, written: string): Edit => {
    const old = entryOf(entry, key);
    return old ? replaceValue(file, old, written) : append(file, entry, `${key}: ${written}`);
  };
  const report = (key: string, fix: Fix): Problem => ({
    rule: RULE,
    span: entry.entries[0]?.key.span ?? entry.span,
    message: t('VS Code drops this handoff, because it has no "{0}". Add it.', key),
    fixes: [fix],
  });
  const title = (key: string): string => t('Add "{0}"', key);

  if (!agent) return [report("agent", fillInFix(title("agent"), file, set("agent", "agent"), "agent"))];
  const problems: Problem[] = [];
  if (misnamed) {
    const { key } = misnamed;
    const message = t('VS Code drops this handoff, because it does not read "{0}". Write "agent".', key.text);
    problems.push({ rule: RULE, span: key.span, message, fixes: [changeFix(file, key, "agent", "safe")] });
  }
  if (!filled(valueAt(entry, "label"))) {
    problems.push(
      report("label", editFix(title("label"), "safe", [set("label", spellScalar(labelFor(agent.text, index)))])),
    );
  }
  if (!entryOf(entry, "prompt"))
    problems.push(report("prompt", editFix(title("prompt"), "safe", [set("prompt", '""')])));
  return problems;
}

/** VS Code reports these itself, and it is not known to drop the handoff. */
function badLabel(file: SourceFile, label: Scalar, isTaken: boolean, index: number): Problem[] {
  const { text, span } = nameOf(label);
  const problem = { rule: RULE, span, atMost: "warning" } as const;
  if (isTaken) {
    const message = t('Another handoff has the label "{0}". Make them differ.', text);
    return [{ ...problem, message, fixes: [changeFix(file, label, `${text} (${index + 1})`, "rewords")] }];
  }
  if (/[a-z\d]/i.test(text)) return [];
  const message = t("VS Code refuses a label that has no Latin letter and no digit. Add one.");
  const fixes = [editFix(t("Number the label"), "rewords", replaceScalar(file, label, labelFor(text, index)))];
  return [{ ...problem, message, fixes }];
}
