// A crew as a chain: each task is a role, and each agent the persona that plays some of them.

import type { Edit, SourceFile } from "../../language/span.ts";
import type { Input, Intent, Persona, Problem, Reference, Role } from "../../model/chain.ts";
import { noSettings } from "../../model/settings.ts";
import type { Prose } from "../../prose/prose.ts";
import { readProse } from "../../prose/read-prose.ts";
import { replaceScalar, scalarPassage } from "../data/scalar-passage.ts";
import { entryOf, filled, nameOf, scalarsOf, valueAt } from "../data/tree.ts";
import type { ParsedFile } from "../format.ts";
import { spellIdentity } from "../prompt/rename.ts";
import { spellInProse } from "../prompt/spell.ts";
import { readExpectedOutput, readHandoff } from "../prompt/stated-result.ts";
import { addText } from "./add-text.ts";
import type { Crew, CrewMember } from "./crew.ts";
import { PLACEHOLDER, unfilledPlaceholders } from "./placeholders.ts";

const SHAPE_KEYS = ["output_json", "output_pydantic", "response_model"];

/** `file` is the one being linted. */
export function crewReading(
  file: SourceFile,
  crew: Crew,
  found: { problems: Problem[]; links: ParsedFile["links"] },
): ParsedFile {
  const owed = owedByTasks(crew.tasks);
  const tasks = new Map(crew.tasks.map((task) => [roleOf(task, owed.get(task) ?? "nothing", crew), task]));
  setFlow(tasks);
  const rolesByAgent = new Map<string | undefined, Role[]>(crew.agents.map(({ id }) => [id.text, []]));
  for (const [role, task] of tasks) rolesByAgent.get(filled(valueAt(task.settings, "agent"))?.text.trim())?.push(role);

  const agents = new Map<Persona, CrewMember>();
  const shared: Prose[] = [];
  for (const agent of crew.agents) {
    const title = filled(valueAt(agent.settings, "role"));
    if (!title) continue;
    const prose = [proseOf(agent, "goal"), proseOf(agent, "backstory", true)].filter((each) => each !== undefined);
    const passage = scalarPassage(agent.file, title);
    const name = { text: title.text.trim(), span: passage.locate({ start: 0, end: passage.text.trimEnd().length }) };
    const roles = rolesByAgent.get(agent.id.text) ?? [];
    agents.set({ name, identity: prose.flatMap((each) => each.sentences), roles }, agent);
    // Beside the tasks, a goal would pass for an instruction to the last of them.
    if (agent.file.path === file.path) shared.push(...prose);
  }

  function spell(intent: Intent): Edit[] | undefined {
    if (intent.kind === "rename-persona") {
      const agent = agents.get(intent.persona);
      const title = filled(valueAt(agent?.settings, "role"));
      return (
        agent &&
        title && [...replaceScalar(agent.file, title, intent.name), ...spellIdentity(intent.persona, intent.name)]
      );
    }
    if (intent.kind === "make-input") {
      const slot = `{${intent.name}}`;
      return slot.search(PLACEHOLDER) === 0 ? intent.passage.replace(intent.range, slot) : undefined;
    }
    if (intent.kind !== "add-handoff" && intent.kind !== "add-closure") return spellInProse(intent);
    const task = tasks.get(intent.role);
    return task && addText(task, intent.kind === "add-handoff" ? "expected_output" : "description", intent.text, crew);
  }

  const roles = [...tasks.keys()];
  const chain = {
    file: crew.path,
    isNative: false,
    roles,
    personas: [...agents.keys()],
    shared,
    ...placeholdersOf(roles),
    settings: noSettings(),
    problems: [...found.problems, ...unfilledPlaceholders(file, crew)],
  };
  return { chain, spell, links: found.links };
}

function proseOf({ file, settings }: CrewMember, key: string, describes = false): Prose | undefined {
  const scalar = filled(valueAt(settings, key));
  return scalar && readProse(scalarPassage(file, scalar), { describes });
}

function roleOf(task: CrewMember, owes: Role["owes"], crew: Crew): Role {
  const { id, settings } = task;
  const description = proseOf(task, "description");
  const result = proseOf(task, "expected_output");
  const expected = filled(valueAt(settings, "expected_output"));
  // An `expected_output` that is a list or a map names its parts by its very shape.
  const isShaped =
    SHAPE_KEYS.some((key) => entryOf(settings, key)) ||
    (valueAt(settings, "expected_output")?.kind ?? "scalar") !== "scalar" ||
    crew.shapedInCode.has(id.text);
  const named = (result && readExpectedOutput(result)) ?? (description && readHandoff(description, "vagueResults"));
  return {
    name: id,
    header: id.span,
    span: {
      ...settings.span,
      start: Math.min(id.span.start, settings.span.start),
      end: Math.max(id.span.end, settings.span.end),
    },
    prose: [description, result].filter((each) => each !== undefined),
    handoff: named ?? (isShaped ? { span: id.span, fields: [], allowsRows: true } : undefined),
    owes,
    expected: expected && nameOf(expected),
  };
}

/** Tasks that are asynchronous one after another run at the same time, and the next task waits for them all. */
function setFlow(tasks: Map<Role, CrewMember>): void {
  const earlier = new Map<string, Role>();
  let followsAsync = false;
  for (const [role, { id, settings }] of tasks) {
    const isAsync = filled(valueAt(settings, "async_execution"))?.value === true;
    role.isParallel = isAsync && followsAsync;
    if (entryOf(settings, "context"))
      role.sources = scalarsOf(valueAt(settings, "context")).flatMap(({ text }) => earlier.get(text) ?? []);
    earlier.set(id.text, role);
    followsAsync = isAsync;
  }
}

/** A task with no `context` gets the output of every earlier one. With a list, it gets only those. */
function owedByTasks(tasks: CrewMember[]): Map<CrewMember, Role["owes"]> {
  const listed = new Set(
    tasks.flatMap(({ settings }) => scalarsOf(valueAt(settings, "context")).map(({ text }) => text)),
  );
  const lastTakingAll = tasks.findLastIndex(({ settings }) => !entryOf(settings, "context"));
  const owed = (task: CrewMember, index: number): Role["owes"] => {
    if (index < lastTakingAll || listed.has(task.id.text)) return "handoff";
    return index > 0 && index === tasks.length - 1 ? "closure" : "nothing";
  };
  return new Map(tasks.map((task, index) => [task, owed(task, index)]));
}

function placeholdersOf(roles: Role[]): { inputs: Input[]; references: Reference[] } {
  const inputs = new Map<string, Input>();
  const references: Reference[] = [];
  for (const from of roles) {
    for (const { passage } of from.prose) {
      for (const { 0: whole, 1: text = "", index: start } of passage.text.matchAll(PLACEHOLDER)) {
        const end = start + whole.length;
        const name = { text, span: passage.locate({ start: start + 1, end: end - 1 }) };
        const input = inputs.get(text) ?? { name };
        inputs.set(text, input);
        references.push({
          name,
          form: "slot",
          slot: passage.locate({ start, end }),
          from,
          target: { kind: "input", input },
        });
      }
    }
  }
  return { inputs: [...inputs.values()], references };
}
