import { describe, test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { agent, inCommand, inPlugin, inSkill, skill } from "./project.ts";

const check = ruleTester("missing-file");
const BUNDLE = { ".claude/skills/bake/references/flours.md": "Rye.", ".claude/skills/bake/scripts/weigh.py": "" };

test.each([
  "See [the ovens]([|references/ovens.md|]#gas).",
  "Read `[|references/ovens.md|]` first.",
  "Прочитай `[|references/ovens.md|]`.",
  "Run `python [|scripts/sift.py|]`.",
  "## Resources\n- `[|assets/label.svg|]` — the label",
  "```bash\npython ${CLAUDE_SKILL_DIR}/[|scripts/sift.py|]\n```",
  "Follow `[|.claude/rules/hygiene.md|]`.",
  "@[|./steps.md|]",
])("reports: %s", (text) => check(`${text}\n`, inSkill(BUNDLE)));

test.each([
  "See [the flours](references/flours.md) and run `scripts/weigh.py`.",
  "Read `src/oven.ts` and `package.json`.",
  "Write the notes to `references/notes.md`, then read `references/notes.md`.",
  "Read `references/ovens.md` if it exists.",
  "Split it up, e.g. `references/ovens.md`.",
  "Read `references/{kind}.md` and [the site](https://example.com/a.md).",
  "```markdown\nSee [the ovens](references/ovens.md).\n```",
  "A link looks like `[text](ovens.md)`.",
  "A `scripts/sift.py` script would help.",
  "Decorate it with @oven.timer",
])("leaves alone: %s", (text) => check(`${text}\n`, inSkill(BUNDLE)));

test("a path from the root is one of the project that the command is used in", () =>
  check("Read [the plan](docs/plan.md) and `docs/goals.md`.\n", inCommand()));

test("corrects a slip", () =>
  check("Read `[|references/flors.md|]`.\n", { ...inSkill(BUNDLE), fixed: "Read `references/flours.md`.\n" }));

test("offers the file's new place", () =>
  check("See [the flours]([|flours.md|]).\n", {
    ...inSkill(BUNDLE),
    offers: ["See [the flours](references/flours.md).\n"],
  }));

test("is an error below the plugin's own folder", () =>
  check("Run `${CLAUDE_PLUGIN_ROOT}/[|tools/sift.sh|]`.\n", { ...inPlugin(), severity: "error" }));

describe("a manifest", () => {
  const neighbours = { "deli/agents/slicer.md": agent("slicer"), "deli/skills/cut/SKILL.md": "Cut." };
  const plugin = { path: "deli/.claude-plugin/plugin.json", neighbours };

  test("with sound paths is quiet", () => check('{ "agents": ["./agents/slicer.md"], "skills": "./skills" }', plugin));

  test("lists a path that is not there", () =>
    check('{ "skills": ["./skills/cut", "[|./skills/wrap|]"], "hooks": "[|./hooks.json|]" }', {
      ...plugin,
      severity: "error",
    }));

  test("has a path that leaves the plugin", () =>
    check('{ "skills": ["[|../shared/wrap|]"] }', { ...plugin, message: /leaves the plugin/ }));

  test("has a path with no ./", () =>
    check('{ "skills": ["[|skills/cut|]"] }', { ...plugin, fixed: '{ "skills": ["./skills/cut"] }' }));

  test("leaves an agent out", () =>
    check('{ "[|agents|]": ["./agents/slicer.md"] }', {
      ...plugin,
      neighbours: { ...neighbours, "deli/agents/packer.md": agent("packer") },
      fixed: '{ "agents": ["./agents/slicer.md", "./agents/packer.md"] }',
    }));

  test("of a marketplace has its sources checked, unless they are remote", () =>
    check('{ "plugins": [{ "source": "[|./dely|]" }, { "source": { "source": "github", "repo": "a/b" } }] }', {
      path: ".claude-plugin/marketplace.json",
      neighbours,
      fixed: '{ "plugins": [{ "source": "./deli" }, { "source": { "source": "github", "repo": "a/b" } }] }',
    }));
});

test("only notes a file in a list of those that may be absent", () =>
  check(skill("bake", "", "If a recipe exists, load it:\n- `[|references/rye.md|]`"), {
    ...inSkill(),
    severity: "info",
  }));

test("leaves a path in a quoted document", () =>
  check(skill("bake", "", "```markdown\nRun {baseDir}/scripts/weigh.py\n```"), inSkill()));

test("does not offer a namesake in another plugin", () =>
  check("See [the steps]([|./notes/steps.md|]).\n", { ...inPlugin({ "deli/steps.md": "" }), message: /Add it/ }));
