import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { inCommand, inSkill, skill } from "./project.ts";

const check = ruleTester("misread-argument");
const escaped = (text: string) => text.replaceAll("[|", "\\").replaceAll("|]", "");

test.each([
  "Price $ARGUMENTS. An oven costs [|$1,200|], and a bun [|$0.80|].",
  "Price $ARGUMENTS at [|$5|]/month.",
  "Price $ARGUMENTS.\n```bash\ncat prices | awk '{print [|$2|]}'\n```",
  "Price $ARGUMENTS.\n```sql\nSELECT cost FROM buns WHERE id = [|$1|]\n```",
  'Price $ARGUMENTS.\n```bash\nweigh() {\n  echo "[|$1|]"\n}\n```',
])("escapes the dollar in: %s", (text) => check(`${text}\n`, { ...inCommand(), fixed: `${escaped(text)}\n` }));

test.each([
  "Price $ARGUMENTS. An oven costs \\$1,200, a van $45,000 and a shop $2M.",
  "Bake $0 for $1 minutes.",
  "Bake $ARGUMENTS[0] for $1 minutes.",
  "An oven costs $1,200.",
])("leaves alone: %s", (text) => check(`${text}\n`, inCommand()));

test("counts from $0", () =>
  check("Bake [|$1|] for $2 minutes, in `tins/$1/LARGE`.\n", {
    ...inCommand(),
    fixed: "Bake $0 for $1 minutes, in `tins/$0/LARGE`.\n",
  }));

test("a skill is checked once it takes arguments", () => {
  const body = "A bun costs [|$0.80|].";
  check(skill("bake", "", "A bun costs $0.80, or $1 with jam."), inSkill());
  check(skill("bake", "argument-hint: [loaf] [count]", body), {
    ...inSkill(),
    fixed: skill("bake", "argument-hint: [loaf] [count]", escaped(body)),
  });
});

test("VS Code replaces no dollars", () =>
  check("Price $ARGUMENTS at $1,200.\n", { path: ".github/prompts/price.prompt.md" }));

test("takes a number in data, or before a plus, for an argument where the prompt counts them", () =>
  check('Bake [|$1|] with $3+ on top.\n```json\n{ "minutes": "$2" }\n```\n', {
    ...inCommand(),
    fixed: 'Bake $0 with $2+ on top.\n```json\n{ "minutes": "$1" }\n```\n',
  }));

test("knows a script inside a list", () => {
  const text = 'Run on $ARGUMENTS.\n1. Save:\n   ```bash\n   #!/bin/sh\n   echo "[|$1|]"\n   ```\n';
  check(text, { ...inCommand(), fixed: escaped(text) });
});

test("only notes an amount that a long request alone would spoil", () => {
  const text = "Price $ARGUMENTS. A van costs [|$9,500|].\n";
  check(text, { ...inCommand(), fixed: escaped(text), severity: "info" });
});

test("a page about commands is no command", () =>
  check("---\ntitle: Commands\ndescription: How to write one.\n---\nWrite $ARGUMENTS or $1.\n", {
    path: "docs/writing.md",
  }));

test("a lone $0 is the argument that the command declares", () =>
  check("---\nargument-hint: loaf\n---\nBake a loaf of $0.\n", inCommand()));

test.each([
  ["kit/agents/baker.md", "role: baker"],
  ["kit/claude/baker.md", "name: baker\nmodel: opus"],
])("a hint does not make a command of the agent %s", (path, keys) =>
  check(`---\n${keys}\ndescription: Bakes.\nargument-hint: a loaf\n---\nA bun costs $1.20.\n`, { path }),
);

test("a hint makes a command of a file with no sign of an agent", () => {
  const text = "---\ndescription: Bakes.\nargument-hint: a loaf\n---\nA bun costs [|$1.20|].\n";
  check(text, { path: "kit/bake.md", fixed: escaped(text) });
});

test("a skill that explains arguments in prose is a manual", () =>
  check(
    skill("bake", "", "Take all with `$ARGUMENTS`, or each with `$1`, `$2`. Then add an `argument-hint`."),
    inSkill(),
  ));
