export const BODY = "You are a sourdough baker. Return only the finished recipe.\n";

export const SUBAGENT = { path: ".claude/agents/baker.md" };
export const withHeader = (lines) => `---\n${lines}\n---\n${BODY}`;
export const described = (lines) => withHeader(`name: baker\ndescription: ${lines}`);

export const AGENT = {
  path: ".github/agents/baker.agent.md",
  neighbours: {
    ".github/agents/taster.agent.md": "---\nname: Bread taster\n---\nTaste the loaf.\n",
    ".github/agents/packer.md": "Pack the loaf.\n",
    ".claude/agents/any.md": "---\nname: miller\ndescription: Mills rye.\n---\nMill the rye.\n",
  },
};
export const withHandoffs = (lines) => withHeader(`name: Baker\nhandoffs:\n${lines}`);
export const handingTo = (agent) => withHandoffs(`  - label: Next\n    agent: ${agent}\n    prompt: Go on.`);

export const AGENTS_YAML = `miller:
  role: Rye miller
  goal: Mill the rye.
  backstory: You run a water mill.
baker_agent:
  role: Sourdough baker
  goal: Bake the loaf.
  backstory: You bake sourdough.
`;
export const TASKS = { path: "config/tasks.yaml", neighbours: { "config/agents.yaml": AGENTS_YAML } };
export const task = (id, lines = "", description = "Write the recipe.") =>
  `${id}:\n  description: ${description}\n  expected_output: A table with the columns Flour, Water and Salt.\n${lines && `  ${lines}\n`}`;

const AGENT_JSON = '{ "role": "Rye miller", "goal": "Mill the rye.", "backstory": "You run a mill." }';
export const PROJECT = { path: "crew.jsonc", neighbours: { "agents/miller.jsonc": AGENT_JSON } };
export const jsonTask = (name, rest = "", description = "Write the recipe.") =>
  `{ "name": "${name}", "description": "${description}", "expected_output": "A table with the columns Flour and Salt."${rest && `, ${rest}`} }`;
export const project = (tasks, agents = '"miller"') =>
  `{\n  // The bakery\n  "agents": [${agents}],\n  "tasks": [\n    ${tasks.join(",\n    ")},\n  ],\n}\n`;
