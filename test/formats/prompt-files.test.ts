import { describe, expect, test } from "vitest";
import { lint, plan } from "../../server/src/compile.ts";
import { CLEAN, HEDGED } from "../support/prompts.ts";
import { stage } from "../support/rule-tester.ts";
import { read } from "./support.ts";

const INCLUDED = { path: "prompts/trip.txt", config: { isIncluded: true } };
const LONE = "You are a freight dispatcher. Plan the trip to ${input:address:Where to} for ${selection}.\n";

describe.each([
  ["a prompt file", { path: ".github/prompts/trip.prompt.md" }],
  ["a file that the config includes", INCLUDED],
])("%s", (_, scene) => {
  test("is a chain where it has role headers", () => {
    const { roles } = read(`---\ndescription: Plans: a trip\n---\n${CLEAN}`, scene).chain;
    expect(roles.map(({ name, owes }) => `${name.text}: ${owes}`)).toEqual([
      "Freight dispatcher: handoff",
      "Fleet cost accountant: closure",
    ]);
    expect(lint(...stage(HEDGED, scene))).toMatchObject([{ rule: "hedging", severity: "info" }]);
  });

  test.each(["", "---\nmode: agent\nmodel: { api: chat }\ninputs:\n  address: { type: string }\n---\n"])(
    "is otherwise one role, below the front matter %j",
    (settings) => {
      expect(read(settings + LONE, scene).chain.roles).toMatchObject([{ owes: "nothing" }]);
      expect(lint(...stage(settings + LONE, scene))).toEqual([]);
    },
  );

  test.each([
    ["things that end like trades", "Patterns:\n- Circuit breaker\n- Retries\n- Timeouts\n\nDocs:\n- Style guide\n"],
    ["its colleagues", "- **Tax auditor** — send the invoices\n- **Treasurer** — ask for the limit\n"],
    ["a cast", "1. **Tax auditor** — for invoices\n2. **Treasurer** — for limits\n"],
    ["a sample interview", "**Agent:** Your name?\n\n**User:** Dana.\n\n**Agent:** Your depot?\n\n**User:** Leeds.\n"],
    ["a sample chat", "**User**\nPlan a trip.\n\n**Dispatcher**\nName the address.\n"],
    [
      "a few headings that read like trades",
      ["Route planner", "Toll calculator", "Fuel", "Rest", "Weather", "Borders", "Ferries"]
        .map((title) => `## ${title}\nUse the latest data.\n`)
        .join("\n"),
    ],
  ])("is one role though it has %s", (_, text) => {
    expect(read(`${LONE}\n${text}`, scene).chain.roles).toMatchObject([{ owes: "nothing" }]);
  });

  test.each([
    "## Context\nOne lorry.\n\n## Dispatcher\nPlan the trip.\n\n## Accountant\nPrice it.\n\n## Rules\nUse euros.\n",
    `${["Goal", "Context", "Inputs", "Constraints", "Output format"].map((title) => `## ${title}\nOne lorry.\n\n`).join("")}## Dispatcher\nPlan the trip.\n\n## Accountant\nPrice it.\n`,
    "- **Dispatcher**\n  You are a dispatcher. Plan the trip.\n- **Accountant**\n  You are an accountant. Price it.\n",
    "1. **Dispatcher** — plan the trip.\n2. **Accountant** — price the trip.\n",
    "- Role 1: Dispatcher. Plan the trip.\n- Role 2: Accountant. Price it.\n",
  ])("is a chain with the headers of %j", (text) => {
    expect(read(text, scene).chain.roles.map(({ name }) => name.text)).toEqual(["Dispatcher", "Accountant"]);
  });

  test.each([
    [["Step 1: Writer", "Step 2: Critic", "Step 3: Writer", "Step 4: Critic"]],
    [["Writer", "Critic", "Writer", "Critic"]],
    [["Researcher", "Writer", "User", "Editor"]],
  ])("is a chain whose roles are %j", (titles) => {
    const text = titles.map((title) => `## ${title}\nRevise the draft.\n`).join("\n");
    expect(read(text, scene).chain.roles).toHaveLength(4);
  });
});

test("an included chain keeps its safeguards", () => {
  const text = `---\nroles:\n  Fleet cost accountant: { approve: true }\n---\n${CLEAN}`;
  expect(plan(...stage(text, INCLUDED)).plan.roles.map(({ approve }) => approve)).toEqual([false, true]);
});
