import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { jsonTask, PROJECT, project, TASKS, task } from "./samples.ts";

const check = ruleTester("crew-not-loaded");
const saying = (text) => task("mix", "", text) + task("bake");
const marked = (line, rest = "") => saying(line + rest).replace(`description: ${line}`, `[|description: ${line}|]`);

test.each(["Bake this: rye", "{flour} is to be sifted"])("quotes %j", (text) =>
  check(marked(text), { ...TASKS, severity: "error", fixed: saying(`"${text}"`) }),
);

test("puts a value of several lines into a block", () =>
  check(marked("Bake this: rye", "\n    and oat"), { ...TASKS, fixed: saying(">-\n    Bake this: rye\n    and oat") }));

test("quotes a lone placeholder, which YAML reads as a map", () =>
  check(saying("[|{order}|]"), { ...TASKS, fixed: saying('"{order}"') }));

test("accepts what PyYAML accepts: lines in quotes that are not indented, and unknown keys", () =>
  check(task("mix", "colour: red", '"Sift\n  the flour"'), TASKS));

test("names a no-break space after a key", () =>
  check(task("mix").replace("  description: ", "[|  description:\u00a0|]"), {
    ...TASKS,
    message: "no-break",
    fixed: task("mix"),
  }));

test("finds the tabs that YAML allows and PyYAML refuses", () =>
  check(task("mix", "agent:[|\t|]miller\t# ours\there", ">\n    Sift\tit."), {
    ...TASKS,
    fixed: task("mix", "agent: miller # ours\there", ">\n    Sift\tit."),
  }));

test("accepts a tab in quotes, and a comment right after them", () => check(saying('"Sift\tit."#ours'), TASKS));

test("adds a comma to JSONC", () => {
  const crew = project([jsonTask("mix")]);
  check(crew.replace('],\n  "tasks"', ']\n  [|"tasks"|]'), { ...PROJECT, fixed: crew });
});

test("asks for a required key of a JSONC agent", () =>
  check('[|{|]\n  "role": "Miller",\n  "goal": "Mill." // short\n}', {
    path: "agents/miller.jsonc",
    neighbours: { "crew.jsonc": project([jsonTask("mix")]) },
    offers: ['{\n  "role": "Miller",\n  "goal": "Mill.", // short\n  "backstory": "[|…|]"\n}'],
  }));
