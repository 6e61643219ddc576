import type { Scene } from "../../support/rule-tester.ts";

export const agent = (name: string, settings = "", body = "Return only the weight in grams.") =>
  `---\nname: ${name}\ndescription: Works in the bakery.\n${settings && `${settings}\n`}---\n${body}\n`;

export const skill = (name: string, settings = "", body = "Knead for ten minutes.") => agent(name, settings, body);

const STAFF = {
  ".claude/agents/dough-mixer.md": agent("dough-mixer"),
  ".claude/agents/oven-keeper.md": agent("oven-keeper"),
  ".claude/agents/crumb-inspector.md": agent("crumb-inspector", "tools: Read", "Verdict: LIGHT or DENSE."),
  ".claude/skills/knead-dough/SKILL.md": skill("knead-dough"),
  ".claude/commands/order-flour.md": "Order $ARGUMENTS.\n",
  ".claude/commands/shop/open.md": "Open the shop.\n",
};

const PLUGIN = {
  "bakery/.claude-plugin/plugin.json": '{ "name": "bakery" }',
  "bakery/agents/dough-mixer.md": agent("dough-mixer"),
  "bakery/agents/checks/crumb-inspector.md": agent("crumb-inspector"),
  "bakery/skills/knead-dough/SKILL.md": skill("knead-dough"),
  "bakery/commands/order-flour.md": "Order $ARGUMENTS.\n",
};

type Files = Record<string, string>;

export const inCommand = (more: Files = {}): Scene => ({
  path: ".claude/commands/bake.md",
  neighbours: { ...STAFF, ...more },
});
export const inSkill = (more: Files = {}): Scene => ({
  path: ".claude/skills/bake/SKILL.md",
  neighbours: { ...STAFF, ...more },
});
export const inAgent = (more: Files = {}): Scene => ({
  path: ".claude/agents/baker.md",
  neighbours: { ...STAFF, ...more },
});
export const inPlugin = (more: Files = {}): Scene => ({
  path: "bakery/commands/bake.md",
  neighbours: { ...PLUGIN, ...more },
});
