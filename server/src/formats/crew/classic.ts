import type { SourceFile } from "../../language/span.ts";
import { entriesOf, entryOf, nameOf } from "../data/tree.ts";
import type { Format, Neighbours } from "../format.ts";
import type { Crew, CrewMember, MemberKind } from "./crew.ts";
import { crewReading } from "./crew-chain.ts";
import { type CrewClass, crewClassFor } from "./crew-class.ts";
import { linkTasks, type Scope } from "./crew-links.ts";
import { missingKeys } from "./missing-keys.ts";
import { crewYaml, syntaxProblems } from "./yaml-syntax.ts";

/** Many tools have an `agents.yaml` or a `tasks.yaml`. These keys, one level down, make it a crew's. */
const TELLING_KEYS: Record<MemberKind, string[][]> = {
  agents: [["backstory"], ["role", "goal"]],
  tasks: [["expected_output"]],
};
/** A project with several crews names each pair of files alike: `sales_agents.yaml`, `sales_tasks.yaml`. */
const CREW_FILE = /^(?<lead>.*\/(?:[\w-]*[_-])?)(?<kind>agents|tasks)(?<tail>[_-][\w-]*)?\.ya?ml$/;
/** Further in, `{{name}}` is a placeholder in a value, and the file is broken for some other reason. */
const TEMPLATE_TAG = /\{%|^ {0,2}\{\{/m;

/** A CrewAI project in the classic layout: `agents.yaml` beside `tasks.yaml`. */
export const classicCrew: Format = {
  id: "crewai-yaml",
  comments: "hash",
  mayClaim: (path) => CREW_FILE.test(path),
  claimsUnread: (path) => /\/(?:agents|tasks)\.ya?ml$/.test(path),
  claims(file, neighbours) {
    if (kindOf(file) === "agents") return hasAny(file, TELLING_KEYS.agents);
    if (hasAny(file, TELLING_KEYS.tasks)) return true;
    if (!hasAny(file, [["description"]])) return false;
    const agents = partner(file, "agents", neighbours);
    return agents !== undefined && hasAny(agents, TELLING_KEYS.agents);
  },
  read(file, neighbours) {
    const [agentsFile, tasksFile] = [partner(file, "agents", neighbours), partner(file, "tasks", neighbours)];
    const python = crewClassFor(file.path, neighbours);
    const tasks = membersOf(tasksFile);
    const order = new Map([...python.tasks.keys()].map((name, index) => [name, index]));
    if (tasks.every(({ id }) => order.has(id.text))) {
      tasks.sort((a, b) => (order.get(a.id.text) ?? 0) - (order.get(b.id.text) ?? 0));
    }
    const crew: Crew = {
      path: (tasksFile ?? file).path,
      syntax: "yaml",
      agents: membersOf(agentsFile),
      tasks,
      shapedInCode: python.shaped,
      code: python.files,
    };
    const tree = crewYaml(file);
    // In a broken file, a name that seems to be missing may only have been misread.
    const linked = file === tasksFile && !tree.error ? linkTasks(crew, scopeOf(crew, agentsFile, python)) : undefined;
    const missing = tree.error ? [] : missingKeys(file, crew, python, neighbours);
    const problems = [...syntaxProblems(file, tree), ...(linked?.problems ?? []), ...missing];
    const reading = crewReading(file, crew, { problems, links: linked?.links });
    // What is added to a broken file may not be read back, and would then be added again.
    return tree.error ? { ...reading, spell: () => undefined } : reading;
  },
};

function kindOf(file: SourceFile): MemberKind {
  return CREW_FILE.exec(file.path)?.groups?.kind === "agents" ? "agents" : "tasks";
}

function partner(file: SourceFile, kind: MemberKind, neighbours: Neighbours): SourceFile | undefined {
  if (kindOf(file) === kind) return file;
  const stem = file.path.replace(CREW_FILE, `$<lead>${kind}$<tail>`);
  return neighbours.read(`${stem}.yaml`) ?? neighbours.read(`${stem}.yml`);
}

function hasAny(file: SourceFile, keySets: string[][]): boolean {
  const written = keySets.filter((keys) =>
    keys.every((key) => new RegExp(`(?:^[ \\t\u00a0]+|[{,] ?)["']?${key}["']? *:`, "m").test(file.text)),
  );
  if (written.length === 0) return false;
  const { root, error } = crewYaml(file);
  if (error) return !TEMPLATE_TAG.test(file.text);
  return entriesOf(root).some(({ value }) => written.some((keys) => keys.every((key) => entryOf(value, key))));
}

/** Of repeated ids the last is kept, in the place of the first. */
function membersOf(file: SourceFile | undefined): CrewMember[] {
  const members = new Map<string, CrewMember>();
  if (!file) return [];
  for (const { key, value } of entriesOf(crewYaml(file).root)) {
    const isMember = ["description", "expected_output", "agent", "role", "goal", "backstory", "from_repository"].some(
      (each) => entryOf(value, each),
    );
    if (value.kind === "dictionary" && isMember) members.set(key.text, { id: nameOf(key), file, settings: value });
  }
  return [...members.values()];
}

function scopeOf(crew: Crew, agentsFile: SourceFile | undefined, python: CrewClass): Scope {
  const tree = agentsFile && crewYaml(agentsFile);
  const inYaml = entriesOf(tree?.root).map(({ key }) => [key.text, nameOf(key).span] as const);
  const isKnown = tree ? !tree.error : python.agents.size > 0;
  const isOrdered = python.keepsOrder && crew.tasks.every(({ id }) => python.tasks.has(id.text));
  return {
    agents: isKnown ? new Map([...python.agents, ...inYaml]) : undefined,
    otherTasks: python.tasks,
    // The class sets the order, and may list the tasks in yet another one, so order is never more than a guess.
    atMost: { missing: python.loader === "custom" ? "warning" : undefined, late: isOrdered ? "warning" : "info" },
  };
}
