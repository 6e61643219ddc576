import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { agent, inAgent, inCommand, inPlugin, skill } from "./project.ts";

const check = ruleTester("unknown-skill");

test.each([
  "Then run `/[|glaze-buns|]`.",
  "Next: `/[|shop:close|]`",
  'Skill(skill="[|glaze-buns|]")',
  "Load the `[|glaze-buns|]` skill.",
  "Затем запусти `/[|glaze-buns|]`.",
  "- **knead-dough** — first\n- **order-flour** — second\n- **[|glaze-buns|]** — last",
])("warns: %s", (text) => check(`${text}\n`, { ...inCommand(), severity: "warning" }));

test.each([
  "Run `/order-flour 5 kg`, then `/shop:open`.",
  "Run `/compact` first.",
  "Run `/other-kit:glaze`.",
  "Call the `/glaze-buns` endpoint.",
  "The page `/glaze-buns` lists the buns.",
  "Use `/etc` for settings.",
  "Run `/glaze-buns` if available.",
  "Run `/shop-open`.",
  "Use the `dough-mixer` skill.",
])("leaves alone: %s", (text) => check(`${text}\n`, inCommand()));

test("keeps the prefix when it corrects a slip", () =>
  check("Run `/[|bakery:order-flor|]`.\n", { ...inPlugin(), fixed: "Run `/bakery:order-flour`.\n" }));

test("checks what an agent preloads", () => {
  check(agent("baker", "skills: knead-dough, [|glaze-buns|]"), inAgent());
  check(agent("baker", "skills:\n  - [|knead-dugh|]"), {
    ...inAgent(),
    fixed: agent("baker", "skills:\n  - knead-dough"),
  });
});

test("a skill that the model may not invoke cannot be preloaded", () =>
  check(agent("baker", "skills: [|fire-oven|]"), {
    ...inAgent({ ".claude/skills/fire-oven/SKILL.md": skill("fire-oven", "disable-model-invocation: true") }),
    severity: "error",
  }));

test.each([
  "Then run `/[|glaze|]`.",
  "Use the `[|glaze-buns|]` skill or a brush.",
  "## Toppings (optional)\nRun `/[|glaze-buns|]`.",
])("only notes a single word, a choice and an option: %s", (text) =>
  check(`${text}\n`, { ...inCommand(), severity: "info" }),
);

test("takes a program's switch for no command", () =>
  check("Use `/hot` for rye.\n```bash\noven.exe rye /hot\n```\n", inCommand()));

test("knows a plugin's workflow script", () =>
  check("Run `/bakery-glaze`.\n", inPlugin({ "bakery/workflows/glaze.js": "" })));
