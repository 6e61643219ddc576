import { t } from "@vscode/l10n";
import { remember } from "../../language/remember.ts";
import { editOf, type SourceFile, type Span } from "../../language/span.ts";
import { type Fix, fixesOf, type Problem } from "../../model/chain.ts";
import { readJsonc } from "../data/jsonc.ts";
import { entryOf, filled, nameOf, type Scalar, scalarsOf, type Tree, type Value, valueAt } from "../data/tree.ts";
import { append, remove } from "../data/tree-edits.ts";
import type { Format, Neighbours, ParsedFile } from "../format.ts";
import { editFix, fillInFix } from "../loader-fixes.ts";
import { folderOf, stemOf } from "../paths.ts";
import type { Crew, CrewMember } from "./crew.ts";
import { crewReading } from "./crew-chain.ts";
import { linkTasks, unknownAgent } from "./crew-links.ts";
import { CREW_NOT_LOADED, pastLimit, refusedCrew } from "./yaml-syntax.ts";

const CREW_FILE = /\/crew\.jsonc?$/;
const AGENT_FILE = /\/agents\/[^/]+\.jsonc?$/;

const crewJson = remember((file: SourceFile) => refusedCrew(file) ?? readJsonc(file));

/** A CrewAI project in JSONC: `crew.jsonc`, and a file for each agent in `agents/`. */
export const projectCrew: Format = {
  id: "crewai-jsonc",
  comments: "slash",
  mayClaim: (path) => CREW_FILE.test(path) || AGENT_FILE.test(path),
  claims(file, neighbours) {
    const crewFile = crewFileFor(file, neighbours);
    // Where both exist, CrewAI reads the `.jsonc`.
    if (!crewFile || (file.path.endsWith(".json") && neighbours.read(`${file.path}c`))) return false;
    const isCrew = /"agents"\s*:/.test(crewFile.text) && /"tasks"\s*:/.test(crewFile.text);
    return isCrew && !(crewJson(crewFile).error && /\{\{\w+\}\}\s*[,\]\r\n]/.test(crewFile.text));
  },
  claimsUnread: (path, neighbours) => CREW_FILE.test(path) || crewFileAbove(path, neighbours) !== undefined,
  read(file, neighbours) {
    const crewFile = crewFileFor(file, neighbours) ?? file;
    const { root, error } = crewJson(crewFile);
    const folder = `${folderOf(crewFile.path)}/agents`;
    const listed = [...scalarsOf(valueAt(root, "agents")), ...scalarsOf(valueAt(root, "manager_agent"))];
    const files = new Map(listed.map(({ text }) => [text, either(`${folder}/${text}`, neighbours)]));
    const agentFiles = file === crewFile ? [...files.values()] : [file];
    const crew: Crew = {
      path: crewFile.path,
      syntax: "json",
      agents: agentFiles.flatMap((each) => (each ? agentIn(each) : [])),
      tasks: tasksIn(crewFile, root),
      shapedInCode: new Set(),
    };
    const own = crewJson(file);
    if (own.error) return crewReading(file, crew, { problems: [syntaxProblem(file, own.error)], links: [] });
    if (file !== crewFile || error)
      return crewReading(file, crew, { problems: crew.agents.flatMap(incompleteAgent), links: [] });

    const agents = new Map([...files].map(([name, each]) => [name, definitionOf(each ?? crewFile)]));
    const linked = linkTasks(crew, { agents, otherTasks: new Map(), atMost: {} });
    const links: ParsedFile["links"] = [...linked.links];
    const problems = [
      ...linked.problems,
      ...crew.tasks.flatMap((task) => missingKeys(task, ["description", "expected_output"])),
    ];
    for (const name of listed) {
      const agentFile = files.get(name.text);
      if (agentFile) links.push({ from: nameOf(name).span, to: definitionOf(agentFile) });
      else problems.push(noAgentFile(file, name, crew, neighbours));
    }
    return crewReading(file, crew, { problems, links });
  },
};

function either(stem: string, neighbours: Neighbours): SourceFile | undefined {
  return neighbours.read(`${stem}.jsonc`) ?? neighbours.read(`${stem}.json`);
}

function crewFileFor(file: SourceFile, neighbours: Neighbours): SourceFile | undefined {
  return CREW_FILE.test(file.path) ? file : crewFileAbove(file.path, neighbours);
}

function crewFileAbove(agentPath: string, neighbours: Neighbours): SourceFile | undefined {
  return either(`${folderOf(folderOf(agentPath))}/crew`, neighbours);
}

function definitionOf(file: SourceFile): Span {
  const title = filled(valueAt(crewJson(file).root, "role"));
  return title ? nameOf(title).span : { file: file.path, start: 0, end: 0 };
}

function agentIn(file: SourceFile): CrewMember[] {
  const { root } = crewJson(file);
  if (root?.kind !== "dictionary") return [];
  return [{ id: { text: stemOf(file.path), span: { ...root.span, end: root.span.start + 1 } }, file, settings: root }];
}

function tasksIn(file: SourceFile, root: Value | undefined): CrewMember[] {
  const tasks = valueAt(root, "tasks");
  return (tasks?.kind === "list" ? tasks.items : []).flatMap((settings, index) => {
    if (settings.kind !== "dictionary") return [];
    const name = filled(valueAt(settings, "name"));
    const unnamed = { text: `tasks[${index}]`, span: { ...settings.span, end: settings.span.start + 1 } };
    return [{ id: name ? nameOf(name) : unnamed, file, settings }];
  });
}

function noAgentFile(file: SourceFile, name: Scalar, crew: Crew, neighbours: Neighbours): Problem {
  const folder = `${folderOf(file.path)}/agents`;
  const stems = [".jsonc", ".json"]
    .flatMap((ending) => neighbours.readAll(folder, ending))
    .map(({ path }) => stemOf(path));
  const problem = unknownAgent(file, name, stems, crew);
  const list = valueAt(crewJson(file).root, "agents");
  const fixes = [...fixesOf(problem)];
  if (list?.kind === "list" && list.items.includes(name)) {
    fixes.push(editFix(t("Take it out of the crew"), "manual", remove(file, list, list.items.indexOf(name))));
  }
  return {
    ...problem,
    message: t("There is no file agents/{0}.jsonc. Add it, or name another agent.", name.text),
    fixes,
  };
}

function incompleteAgent(agent: CrewMember): Problem[] {
  const isBorrowed = ["from_repository", "type", "python"].some((key) => entryOf(agent.settings, key));
  const options = valueAt(agent.settings, "settings");
  const required = ["role", "goal", "backstory"].filter((key) => !entryOf(options, key));
  return isBorrowed ? [] : missingKeys(agent, required);
}

function missingKeys({ id, file, settings }: CrewMember, keys: string[]): Problem[] {
  return keys
    .filter((key) => !entryOf(settings, key))
    .map((key) => ({
      rule: CREW_NOT_LOADED,
      span: id.span,
      message: t('CrewAI will not load the crew, because "{0}" has no "{1}". Add it.', id.text, key),
      fixes: [fillInFix(t('Add "{0}"', key), file, append(file, settings, `"${key}": "…"`), "…")],
    }));
}

function syntaxProblem(file: SourceFile, error: NonNullable<Tree["error"]>): Problem {
  if (error.isPastLimit) return pastLimit(error);
  const message = t("CrewAI cannot read this file. {0}.", error.reason);
  return { rule: CREW_NOT_LOADED, span: error.span, message, fixes: syntaxFixes(file, error) };
}

function syntaxFixes(file: SourceFile, { span, code }: NonNullable<Tree["error"]>): Fix[] {
  const { text } = file;
  if (code === "CommaExpected") {
    const before = text.slice(0, span.start).trimEnd();
    // After a comment, the comma has to go in front of the next value.
    const at = /\/\/[^"\r\n]*$|\*\/$/.test(before.slice(-200)) ? span.start : before.length;
    return [
      editFix(t("Add a comma"), /[\r\n]/.test(text.slice(before.length, span.start)) ? "safe" : "manual", [
        editOf(file, at, at, ","),
      ]),
    ];
  }
  const broken =
    code === "UnexpectedEndOfString" && /^"(?:[^"\\]|\\.)*"(?=\s*[,\]}])/.exec(text.slice(span.start))?.[0];
  if (!broken) return [];
  const edit = editOf(file, span.start, span.start + broken.length, broken.replace(/[ \t]*\r?\n[ \t]*/g, "\\n"));
  return [editFix(t("Write the line breaks as \\n"), "safe", [edit])];
}
