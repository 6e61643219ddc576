// Small projects whose chains span several files.

const agent = (name: string, tools: string, body: string) =>
  `---\nname: ${name}\ndescription: Use it for the ${name}'s part of a release.\ntools: ${tools}\n---\n${body}\n`;

export const RELEASE_SKILL = ".claude/skills/release/SKILL.md";

export const RELEASE = {
  [RELEASE_SKILL]: `---
name: release
description: Prepares a release, from the changelog to the notes.
---

## Step 1: Collect the changes
Spawn the \`change-collector\` agent to list what was merged since the last tag.

## Step 2: Audit (parallel)
Spawn the \`licence-auditor\` agent to check each new dependency.

Spawn the \`migration-tester\` agent in parallel to run the migrations.

## Step 3: Write the notes
Spawn the \`notes-writter\` agent to write the release notes.

## Step 4: Review
Spawn the \`release-reviewer\` agent to review the notes.
If the verdict is REVISE, go back to Step 3.
`,
  ".claude/agents/change-collector.md": agent(
    "change-collector",
    "Read, Grep, Bash",
    "You are a release engineer. List the merged changes.\n\nReturn:\n- Version\n- Changes\n- New dependencies",
  ),
  ".claude/agents/licence-auditor.md": agent(
    "licence-auditor",
    "Read, Grep",
    "You are a licence auditor. Check each licence.\n\nReturn:\n- Licences\n- Conflicts",
  ),
  ".claude/agents/migration-tester.md": agent(
    "migration-tester",
    "Read, Bash",
    "You are a database tester. Run the migrations.\n\nReturn:\n- Failures\n- Duration",
  ),
  ".claude/agents/notes-writer.md": agent(
    "notes-writer",
    "Read, Write",
    "You are a technical writer. Write the release notes.\n\nReturn:\n- Notes",
  ),
  ".claude/agents/release-reviewer.md": agent(
    "release-reviewer",
    "Read",
    "You are a release manager. Review the notes.\n\nReturn:\n- Verdict: APPROVE or REVISE\n- Reasons",
  ),
};

function handingOff(name: string, ...handoffs: [label: string, agent: string, prompt: string][]) {
  const entries = handoffs.map(
    ([label, to, prompt]) => `  - label: ${label}\n    agent: ${to}\n    prompt: ${prompt}\n`,
  );
  return `---\nname: ${name}\ndescription: The ${name} of a database change.\nhandoffs:\n${entries.join("")}---\nDo your part.\n`;
}

export const PLANNER = ".github/agents/planner.agent.md";

export const HANDOFFS = {
  [PLANNER]: handingOff("Planner", ["Build it", "Builder", "Implement the plan above."]),
  ".github/agents/builder.agent.md": handingOff(
    "Builder",
    ["Review", "Reviewer", "Review <b>the diff</b>."],
    ["Go on", "Builder", "Take the next task."],
  ),
  ".github/agents/reviewer.agent.md": handingOff(
    "Reviewer",
    ["Plan again", "Planner", "Revise the plan."],
    ["Ship", "Deployer", "Deploy the change."],
  ),
};

export const CREW = {
  "config/tasks.yaml": `survey:
  description: List the cafes of {city}.
  expected_output: "A table with: name, address, rating"
  agent: scout
prices:
  description: Find the price of a coffee in each cafe.
  expected_output: "A table with: name, price"
  agent: scout
  async_execution: true
hours:
  description: Find when each cafe is open.
  expected_output: The opening hours as plain text
  agent: scuot
  async_execution: true
map:
  description: Plan a walk past the cafes.
  expected_output: "A table with: stop, distance"
  agent: writer
  context: [survey]
guide:
  description: Write the final guide.
  expected_output: A guide of 300 words
  agent: writer
  context: [prices, hours]
`,
  "config/agents.yaml": `scout:
  role: Cafe scout
  goal: Find every cafe.
  backstory: You walk the city.
writer:
  role: Travel writer
  goal: Write guides.
  backstory: You write for a city paper.
`,
};

export const REVIEWED = `---
roles:
  Copy editor:
    receives: [Draft]
    returns_to: News writer
---
## Role 1: News writer
Write a note on {{topic}}.
Pass on: Draft, Sources.

## Role 2: Fact checker
Check each claim against the sources.

## Role 3: Copy editor
Write the final note from {{Draft}}.
`;
