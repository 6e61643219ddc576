// Files that are meant to make a reader backtrack, recurse or search the same text again and again.
const SIZE = 1_000_000;
const ROLE_FILE = "chain.roles.md";
const SUBAGENT = ".claude/agents/auditor.md";
const TASKS = "config/tasks.yaml";

/** `unit` again and again, each `N` counting up. */
function fill(unit: string, size = SIZE): string {
  const count = Math.floor(size / Buffer.byteLength(unit.replaceAll("N", "10000")));
  return unit.includes("N")
    ? Array.from({ length: count }, (_, at) => unit.replaceAll("N", `${at + 1}`)).join("")
    : unit.repeat(count);
}

const inChain = (body: string): [string, string] => [
  ROLE_FILE,
  `## Role 1: Tax auditor\n${body}\nPass on: Total, Risk.\n\n## Role 2: Treasurer\nWrite the final reply and finish.\n`,
];
const inAgent = (body: string): [string, string] => [
  SUBAGENT,
  `---\nname: auditor\ndescription: Audits.\n---\n${body}`,
];
const inCommand = (body: string): [string, string] => [".claude/commands/audit.md", `Audit $ARGUMENTS.\n${body}`];
const inEveryRole = (unit: string): [string, string] => [
  ROLE_FILE,
  Array.from({ length: 200 }, (_, at) => `## Role ${at + 1}: Auditor of depot ${at}\n${fill(unit, 4900)}\n`).join(""),
];
/** Words that no list has, and none twice. */
const strangeWords = (): string =>
  fill("N ")
    .replace(/\d+/g, (n) => `${n.replace(/\d/g, (d) => "bakerusoti"[+d])}${+n % 12 ? "" : ".\n"}`)
    .slice(0, SIZE);
const nestedLists = (indent: (depth: number) => number): string =>
  Array.from({ length: 5000 }, (_, depth) => `${" ".repeat(indent(depth))}- item\n`).join("");

/** A path and its text, by name. None is over 1 MB. */
export const HOSTILE: Record<string, () => [path: string, text: string]> = {
  "one long word": () => inChain(fill("a")),
  "one long line": () => inChain(fill("the quarterly invoices and ")),
  "one long Russian line": () => inChain(fill("квартальные счета и ")),
  "one long header": () => [ROLE_FILE, `## Role 1: ${fill("Auditor ")}`],
  "one long line in a subagent": () => inAgent(fill("the quarterly invoices and ")),
  ...Object.fromEntries(
    ["[", "[a](", "{", "{{", "<", ">", "(", "*", "**a ", '"', "«", "`", "|", "#", "<!--"].map((mark) => [
      `50,000 of ${mark.trim()}`,
      () => inChain(mark.repeat(50_000)),
    ]),
  ),
  "spaces alone": () => inChain(`a${fill(" ")}b:`),
  "combining marks": () => inChain(`e${fill("\u0301")}`),
  "5,000 nested lists on one line": () => inChain(`Output:\n${"- ".repeat(5000)}item`),
  "5,000 nested lists": () => inChain(`Output:\n${nestedLists((depth) => depth % 360)}`),
  "an unclosed fence": () =>
    inChain(`\`\`\`js\n${fill("const total = invoices.reduce((sum, each) => sum + each.amount, 0);\n")}`),
  "fences that close nothing": () => inChain("```js\n".repeat(20_000)),
  "quotations that never close": () => inChain('Note: "the total\n'.repeat(10_000)),
  "10,000 findings": () => inChain("Maybe check the totals. Offer a reasonable discount.\n".repeat(5000)),
  "5,000 findings on one line": () => inChain("Maybe check the totals. ".repeat(5000)),
  "5,000 idle suppressions": () => inChain("<!-- rolechain-disable-next-line hedging -->\nCheck it.\n".repeat(5000)),
  "5,000 inputs": () => inChain(fill("Check {{invoice N}}.\n", 125_000)),
  "5,000 mentions of a role": () => [ROLE_FILE, inChain("")[1] + fill("Use `field N` from Role 1.\n", 155_000)],
  "5,000 roles": () => [ROLE_FILE, fill("Role N: Editor\n", 95_000)],
  "12,000 fields that begin alike": () => {
    const role = (_: unknown, at: number) =>
      `Role ${at + 1}: Tax auditor\nCheck the total.\nPass on:\n${fill(`Total net sum ${at}xN: number\n`, 2000)}`;
    return [ROLE_FILE, Array.from({ length: 200 }, role).join("\n")];
  },
  "5,000 handoffs": () => inChain("Output:\n- Total\n".repeat(5000)),
  "5,000 JSON handoffs that never close": () => inChain('Return {"total": 1,\n'.repeat(5000)),
  "a front matter of 10,000 keys": () => [ROLE_FILE, `---\n${fill("kN: v\n", 100_000)}---\n${inChain("")[1]}`],
  "a front matter that never closes": () => [SUBAGENT, `---\nname: auditor\n${fill("description: Use it: now\n")}`],
  "YAML nested 50,000 deep": () => [TASKS, `audit:\n  expected_output: A table.\n  description: ${"[".repeat(50_000)}`],
  "YAML with 50,000 errors": () => [TASKS, `audit:\n  expected_output: A table.\n  description: ${"]".repeat(50_000)}`],
  "1 MB of ordinary orders": () => inAgent(fill("- Compare invoice N with the ledger, and note what differs.\n")),
  "1 MB of one-word lines": () => inChain(fill("- item\n")),
  "1 MB of brackets": () => inChain(fill("[")),
  "1 MB of quotes": () => inChain(fill('"')),
  "1 MB of inputs": () => inChain(fill("{{vN}} ")),
  "1 MB of labels": () => inChain(fill("Key N: v\n")),
  "1 MB of titles": () => inChain(fill("## Editor N\nx\n")),
  "1 MB of findings": () => inChain(fill("Maybe check the totals. Offer a reasonable discount.\n")),
  "1 MB of one hedge": () => inChain(fill("maybe ")),
  "1 MB of delegated steps": () => inCommand(fill("## Step N\nLaunch the `auditor-N` agent with the result.\n")),
  "1 MB of calls": () => inCommand(fill('Task(subagent_type="auditor-N")\n')),
  "1 MB of agents in a list": () => inCommand(`## Agents\n${fill("- **tax-auditor-N**: checks the totals\n")}`),
  "1 MB of agents in a table": () => inCommand(`| Agent | Work |\n|-|-|\n${fill("| `auditor-N` | checks it |\n")}`),
  "1 MB of agents in few lines": () => inCommand(fill(`Launch ${"the `tax-auditor` agent, ".repeat(150)}\n`)),
  "1 MB of paths": () => inCommand(fill("Read `references/partN.md` and write it to `out/N.md`.\n")),
  "1 MB of commands": () => inCommand(fill("Run `/audit-N` for $1.50.\n")),
  ...Object.fromEntries(
    [
      "run `/audit-N`, ",
      "read [a](docs/N.md), ",
      "use the `Bash` tool, ",
      "ask the `auditor` agent to write a.md, ",
    ].map((unit) => [
      `one line of ${unit}`,
      () => [SUBAGENT, `---\nname: auditor\ntools: Read\n---\n${fill(unit, 195_000)}`],
    ]),
  ),
  "1 MB of labels in 200 roles": () => inEveryRole("Key N: v\n"),
  "1 MB of orders in 200 roles": () => inEveryRole("Compare invoice N with the ledger, and note what differs.\n"),
  "1 MB of tags": () => inChain(fill("<a>\n")),
  "1 MB of CSV": () => inChain(fill("N,Acme,2031-03-14,N.50\n")),
  "1 MB of JSON lines": () => inChain(fill('{"id": N, "name": "Acme", "paid": true}\n')),
  "1 MB of commas": () => inChain(fill("a, ")),
  "1 MB of one-word sentences": () => inChain(fill("Go. ")),
  "1 MB of words that never repeat": () => inChain(strangeWords()),
  "1 MB of vague words, none twice": () => inChain(fill("Flag large lotN in 5 days, over sumN.\n")),
  "1 MB of chat": () => inChain(fill("User: Where is my order N?\nAgent: It left the depot today.\n")),
  "1 MB of logged steps": () => inChain(fill("Step N: the build has finished without errors\n")),
  "1 MB of mentions of a role": () => [ROLE_FILE, inChain("")[1] + fill("Use `field N` from Role 1.\n")],
  "1 MB of one-letter lines": () => inChain(fill("a\n")),
  "1 MB of empty lines": () => inChain(fill("\n")),
  "1 MB of YAML errors": () => [TASKS, `audit:\n  expected_output: A table.\n  description: ${fill("]")}`],
  "JSON nested 50,000 deep": () => ["crew.jsonc", `{ "agents": [], "tasks": ${"[".repeat(50_000)}`],
};

export const ALIAS_BOMB = [
  "l0: &l0 [a, a, a, a, a, a, a, a, a]",
  ...Array.from({ length: 12 }, (_, level) => `l${level + 1}: &l${level + 1} [${Array(9).fill(`*l${level}`)}]`),
].join("\n");

const dense = fill("Batch N: $N7.25, 3 × N kg, due 14 March 2031, ref AB-N. ", 200_000);
const prices = fill("Item N costs $N.50. ", 5000);
const fees = Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`fee ${at + 1}`, `$${9001 + at * 13}`]));

/** Cases for `rolechain check`, each with a reply of 200 KB of figures that no input gives. */
export const DENSE_FIGURES: Record<string, object> = {
  figures: { task: "Price the order.", inputs: { budget: "$9,000", prices }, keep: ["budget"], output: dense },
  "figures, with 50 kept values": {
    task: "Price the order.",
    inputs: { ...fees, prices },
    keep: Object.keys(fees),
    output: dense,
  },
  "bare numbers": {
    task: "Price the order.",
    inputs: { count: "9000", prices },
    keep: ["count"],
    output: fill("N7 ", 200_000),
  },
};
