// What a task's `agent` and `context` stand for. CrewAI stops before the first task when one of them is wrong.
import { t } from "@vscode/l10n";
import { nameKey, nearestName } from "../../language/names.ts";
import type { SourceFile, Span } from "../../language/span.ts";
import type { Fix, Problem } from "../../model/chain.ts";
import { scalarPassage } from "../data/scalar-passage.ts";
import { entryOf, filled, nameOf, type Scalar, scalarsOf, valueAt } from "../data/tree.ts";
import { remove, replaceValue } from "../data/tree-edits.ts";
import type { ParsedFile } from "../format.ts";
import { changeFix, editFix, writtenSpan } from "../loader-fixes.ts";
import type { Crew, CrewMember } from "./crew.ts";

/** The names that a crew's tasks may use, and how far to trust that list. */
export interface Scope {
  /** Absent when the agents could not be read. */
  agents?: Map<string, Span>;
  /** Tasks that exist only in Python. */
  otherTasks: Map<string, Span>;
  /** The highest severity for a name that is missing, and for a task that comes too late. */
  atMost: { missing?: Problem["atMost"]; late?: Problem["atMost"] };
}

const MOST_OFFERS = 5;
/** Past this many, looking for the nearest name for each fault would take too long. */
const MOST_CANDIDATES = 200;

export function linkTasks(crew: Crew, scope: Scope): { problems: Problem[]; links: NonNullable<ParsedFile["links"]> } {
  const links: ParsedFile["links"] = [];
  const problems: Problem[] = [];
  const tasks = new Map([...scope.otherTasks, ...crew.tasks.map(({ id }) => [id.text, id.span] as const)]);
  const places = new Map(crew.tasks.map(({ id }, index) => [id.text, index] as const).reverse());
  const seen = new Set<Scalar>();

  crew.tasks.forEach((task, index) => {
    const agent = filled(valueAt(task.settings, "agent"));
    if (agent && scope.agents && !seen.has(agent)) {
      seen.add(agent);
      const { text, span } = nameOf(agent);
      const to = scope.agents.get(text);
      if (to) links.push({ from: span, to });
      const problem = to ? paddedName(task.file, agent) : unknownAgent(task.file, agent, scope.agents.keys(), crew);
      if (problem) problems.push({ ...problem, atMost: scope.atMost.missing });
    }
    const context = valueAt(task.settings, "context");
    for (const name of scalarsOf(context)) {
      const { span } = nameOf(name);
      const to = tasks.get(name.text);
      const problem = { rule: "unknown-task", span, atMost: scope.atMost.missing };
      if (to) links.push({ from: span, to });
      if (!to) {
        const earlier = crew.tasks.slice(0, Math.min(index, MOST_CANDIDATES)).map(({ id }) => id.text);
        const nearest = nearestId(name.text, earlier);
        // Worked out on demand, because a long list may have a fault in every item.
        const fixes = (): Fix[] => [...offers(task.file, name, nearest, earlier), dropFromContext(task, name)];
        problems.push({ ...problem, message: noSuchTask(name, nearest), fixes });
      } else if (context === name) problems.push({ ...problem, ...notAList(task, name) });
      else if ((places.get(name.text) ?? -1) >= index) {
        const message = t('"{0}" does not run before this task, so it cannot be its context. Move it up.', name.text);
        problems.push({ ...problem, message, fixes: () => [dropFromContext(task, name)], atMost: scope.atMost.late });
      }
    }
  });
  return { problems, links };
}

export function unknownAgent(file: SourceFile, name: Scalar, known: Iterable<string>, crew: Crew): Problem {
  const ids: string[] = [];
  for (const id of known) if (ids.push(id) >= MOST_CANDIDATES) break;
  // Authors often write the agent's role in place of its id.
  const isTitled = ({ settings }: CrewMember): boolean =>
    nameKey(filled(valueAt(settings, "role"))?.text ?? "") === nameKey(name.text);
  const titled = crew.agents.slice(0, MOST_CANDIDATES).find(isTitled)?.id.text;
  const nearest = titled !== undefined && ids.includes(titled) ? titled : nearestId(name.text, ids);
  const message = nearest
    ? t('No agent is named "{0}". Did you mean "{1}"?', name.text.trim(), nearest)
    : t('The crew has no agent named "{0}". Add it, or name another.', name.text.trim());
  return { rule: "unknown-agent", span: nameOf(name).span, message, fixes: offers(file, name, nearest, ids) };
}

/** `agent: >` is copied from the keys above it. The parser's value will not do: PyYAML adds no break at the end of a file. */
function paddedName(file: SourceFile, name: Scalar): Problem | undefined {
  const { text } = nameOf(name);
  if (scalarPassage(file, name).text === text) return undefined;
  const message = t(
    'This name has a line break or a space around it, so CrewAI finds no such agent. Write only "{0}".',
    text,
  );
  return {
    rule: "unknown-agent",
    span: writtenSpan(file, name),
    message,
    fixes: [changeFix(file, name, text, "safe")],
  };
}

function noSuchTask({ text }: Scalar, nearest: string | undefined): string {
  if (/\s\S+\s/.test(text.trim()))
    return t("The context of a task is a list of earlier tasks. Move this text to the description.");
  return nearest
    ? t('No task is named "{0}". Did you mean "{1}"?', text.trim(), nearest)
    : t('The crew has no task named "{0}". Name an earlier one, or take it out.', text.trim());
}

/** Ids often differ only by a habitual ending: `research` for `research_task`. */
export function nearestId(name: string, ids: string[]): string | undefined {
  const core = (id: string): string => nameKey(id).replace(/ (?:task|agent)$/, "");
  return nearestName(name, ids) ?? ids.find((id) => core(id) === core(name));
}

function offers(file: SourceFile, name: Scalar, nearest: string | undefined, ids: string[]): Fix[] {
  if (nearest) return [changeFix(file, name, nearest, "rewords")];
  return ids.slice(-MOST_OFFERS).map((id) => changeFix(file, name, id, "manual"));
}

/** An empty list would give the task nothing, so the key goes with its last name. */
function dropFromContext({ file, settings }: CrewMember, name: Scalar): Fix {
  const index = settings.entries.findLastIndex(({ key }) => key.text === "context");
  const context = settings.entries[index]?.value;
  const isOneOfMany = context?.kind === "list" && context.items.length > 1;
  const edits = isOneOfMany ? remove(file, context, context.items.indexOf(name)) : remove(file, settings, index);
  return editFix(t("Take it out of the context"), "manual", edits);
}

function notAList({ file, settings }: CrewMember, name: Scalar): Pick<Problem, "message" | "fixes"> {
  const entry = entryOf(settings, "context");
  const edits = entry ? [replaceValue(file, entry, `[${file.text.slice(name.span.start, name.span.end)}]`)] : [];
  return {
    message: t("The context of a task must be a list, even of one name. Put it in brackets."),
    fixes: [editFix(t("Make it a list"), "safe", edits)],
  };
}
