import { describe, expect, test } from "vitest";
import { analyse } from "../../server/src/lint/analyse.ts";
import { rangeIn } from "../../server/src/lsp/project.ts";
import { diagramOf } from "../../server/src/plan/diagram.ts";
import { CREW, HANDOFFS, PLANNER, RELEASE, RELEASE_SKILL, REVIEWED } from "../support/chains.ts";
import { CLEAN, SUBAGENT } from "../support/prompts.ts";
import { type Scene, stage } from "../support/rule-tester.ts";

/** The drawing of one file of a project, which is the first unless `path` names another. */
function draw(files: Record<string, string>, path = Object.keys(files)[0], config?: Scene["config"]) {
  const [file, surroundings] = stage(files[path], { path, neighbours: files, config });
  const diagram = diagramOf(analyse(file, surroundings), {
    surroundingsOf: () => surroundings,
    locate: (span) => ({
      uri: span.file.replace("/project/", ""),
      range: rangeIn(surroundings.neighbours.read(span.file), span),
    }),
  });
  const lineAt = ({ place }: { place: number }) => {
    const { uri, range } = diagram.places[place];
    return `${uri}: ${files[uri].split("\n")[range.start.line].trim()}`;
  };
  return diagram && { ...diagram, lineAt };
}

const texts = (labels: { text: string }[]) => labels.map(({ text }) => text);
const rules = ({ faults }: { faults: { rule: string }[] }) => faults.map(({ rule }) => rule);

describe("a role file", () => {
  test("has its fields, what a role receives, and its loop", () => {
    const { roles, lineAt, whyNotRun, hasSettings } = draw({ "note.roles.md": REVIEWED });
    expect(texts(roles[0].passes)).toEqual(["Draft", "Sources"]);
    expect(lineAt(roles[0].passes[1])).toBe("note.roles.md: Pass on: Draft, Sources.");
    expect(roles.map(({ receives }) => receives)).toEqual([
      undefined,
      undefined,
      { names: ["topic", "Draft"], roles: [0] },
    ]);
    expect(roles.map(({ loopsTo }) => loopsTo)).toEqual([undefined, undefined, 0]);
    expect([whyNotRun, hasSettings]).toEqual([undefined, true]);
  });

  test("has a missing handoff on its arrow, and a wrong setting in the role that it is for", () => {
    const { roles, faults } = draw({ "note.roles.md": REVIEWED.replace("[Draft]", "[Draft, Sorces]") });
    expect(roles[1].faults).toMatchObject([{ rule: "missing-handoff", isOnArrow: true }]);
    expect(roles[2].faults).toMatchObject([{ rule: "unknown-reference", severity: "error", isOnArrow: false }]);
    expect(faults).toEqual([]);
  });

  test("leaves out findings on wording, and those that the config turns off", () => {
    const files = { "note.roles.md": REVIEWED.replace("Check each", "Maybe check each") };
    expect(draw(files).roles.flatMap(rules)).toEqual(["missing-handoff"]);
    expect(draw(files, undefined, { rules: { "missing-handoff": "off" } }).roles.flatMap(rules)).toEqual([]);
  });
});

describe("a crew", () => {
  test("has its asynchronous tasks in one stage, and an arrow for each context", () => {
    const { roles, inputs } = draw(CREW);
    expect(roles.map(({ stage }) => stage)).toEqual([0, 1, 1, 2, 3]);
    expect(roles.map(({ receives }) => receives?.roles)).toEqual([undefined, undefined, undefined, [0], [1, 2]]);
    expect(texts(inputs)).toEqual(["city"]);
  });

  test("leads to each task's agent, and marks the one that is not there", () => {
    const { roles, lineAt } = draw(CREW);
    expect(lineAt(roles[0].actors[0].source)).toBe("config/agents.yaml: role: Cafe scout");
    expect(roles[2]).toMatchObject({ actors: [], result: { text: "The opening hours as plain text" } });
    expect(rules(roles[2])).toContain("unknown-agent");
  });

  test("is the same from its file of agents, and is not run", () => {
    const [fromAgents, fromTasks] = [draw(CREW, "config/agents.yaml"), draw(CREW)];
    expect(fromAgents.roles).toEqual(fromTasks.roles);
    expect(fromAgents.whyNotRun).toContain("CrewAI");
  });

  test("says so when it is too long to draw", () => {
    const tasks = Array.from({ length: 201 }, (_, index) => `task${index}:\n  expected_output: A list\n`);
    const { roles, isCutShort } = draw({ "tasks.yaml": tasks.join("") });
    expect([roles.length, isCutShort]).toEqual([200, true]);
  });
});

describe("a skill that delegates", () => {
  const withSkill = (from: string, to: string) => ({
    ...RELEASE,
    [RELEASE_SKILL]: RELEASE[RELEASE_SKILL].replace(from, to),
  });

  test("has its fork and its loop, and says why it is not run", () => {
    const { name, roles, whyNotRun } = draw(RELEASE);
    expect(name).toBe("release");
    expect(roles.map(({ stage }) => stage)).toEqual([0, 1, 1, 2, 3]);
    expect(roles[4].loopsTo).toBe(3);
    expect(whyNotRun).toContain("Claude Code");
  });

  test("takes the tools and the result of a step from its agent's file", () => {
    const { roles, lineAt } = draw(RELEASE);
    expect(roles[1].actors[0].tools).toEqual(["Read", "Grep"]);
    expect(texts(roles[1].passes)).toEqual(["Licences", "Conflicts"]);
    expect(lineAt(roles[1].actors[0].source)).toBe(".claude/agents/licence-auditor.md: name: licence-auditor");
    expect(lineAt(roles[1].passes[0])).toContain(".claude/agents/licence-auditor.md");
  });

  test("has every agent that one step is given to", () => {
    const { roles } = draw(withSkill("`notes-writter` agent", "`notes-writer` agent and the `licence-auditor` agent"));
    expect(roles[3].actors.map(({ source }) => source.text)).toEqual(["notes-writer.md", "licence-auditor.md"]);
  });

  test("marks a misspelt agent once, and only remarks on one that the host has", () => {
    expect(draw(RELEASE).roles.map(rules)).toEqual([[], [], [], ["unknown-agent"], []]);
    expect(draw(withSkill("notes-writter", "general-purpose")).roles[3].faults).toMatchObject([{ severity: "info" }]);
  });

  test("shows a fault of an agent's own file at the first step that it plays", () => {
    const path = ".claude/agents/change-collector.md";
    const files = withSkill("notes-writter", "change-collector");
    const { roles, lineAt } = draw({ ...files, [path]: files[path].replace("Grep", "Grpe") });
    expect(roles.map(rules)).toEqual([["unknown-tool"], [], [], [], []]);
    expect(lineAt(roles[0].faults[0])).toBe(`${path}: tools: Read, Grpe, Bash`);
    expect(roles[0].faults[0].elsewhere).toBe("change-collector.md:4");
  });
});

describe("VS Code agents", () => {
  test("are followed across files, each once, through their cycles", () => {
    const { roles } = draw(HANDOFFS);
    expect(roles.map(({ name, stage, exits }) => [name.text, stage, exits.map(({ to }) => to)])).toEqual([
      ["Planner", 0, [1]],
      ["Builder", undefined, [2, 1]],
      ["Reviewer", undefined, [0, undefined]],
    ]);
    expect(roles[0].exits[0]).toMatchObject({ label: { text: "Build it" }, prompt: "Implement the plan above." });
  });

  test("have a handoff to no agent marked on that handoff, in whichever file it lies", () => {
    const { roles, lineAt } = draw(HANDOFFS);
    expect([rules(roles[2]), ...roles[2].exits.map(rules)]).toEqual([[], [], ["unknown-agent"]]);
    expect(lineAt(roles[2].exits[1].faults[0])).toBe(".github/agents/reviewer.agent.md: agent: Deployer");
  });

  test("that have steps keep their handoffs apart from those steps", () => {
    const steps =
      "## Step 1: Build\nDelegate to the `Builder` agent.\n\n## Step 2: Review\nDelegate to the `Reviewer` agent.";
    const { roles } = draw({ ...HANDOFFS, [PLANNER]: HANDOFFS[PLANNER].replace("Do your part.", steps) });
    expect(roles.map(({ name, stage, exits }) => [name.text, stage, exits.map(({ to }) => to)])).toEqual([
      ["Builder", 0, []],
      ["Reviewer", 1, []],
      ["Planner", undefined, [3]],
      ["Builder", undefined, [4, 3]],
      ["Reviewer", undefined, [2, undefined]],
    ]);
    expect(rules(roles[1])).not.toContain("unknown-agent");
  });

  test("are followed only so far, and the drawing says so", () => {
    const line = Array.from({ length: 45 }, (_, index) => [
      `.github/agents/a${index}.agent.md`,
      HANDOFFS[PLANNER].replace("Planner", `A${index}`).replace("Builder", `A${index + 1}`),
    ]);
    const { roles, isCutShort } = draw(Object.fromEntries(line));
    expect([roles.length, isCutShort]).toEqual([41, true]);
  });
});

test("a lone agent and a plain skill are no chains", () => {
  const skill = "---\nname: tidy\ndescription: Tidies a changelog.\n---\nSort the entries by date.\n";
  expect(draw({ ".claude/skills/tidy/SKILL.md": skill })).toBeUndefined();
  expect(draw({ ".claude/agents/a.md": SUBAGENT })).toBeUndefined();
});

test("another tool's prompt that holds all of its roles can be run, without our settings", () => {
  expect(draw({ "trip.prompt.md": CLEAN })).toMatchObject({ name: "trip", whyNotRun: undefined, hasSettings: false });
});
