import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { AGENTS_YAML, jsonTask, PROJECT, project, TASKS, task } from "./samples.ts";

const check = ruleTester("unfilled-placeholder");
const saying = (text) => task("mix", "", `>\n    ${text}`);

test("respells names that are not Latin", () =>
  check(saying("Испеки для [|{клиент}|]\n    из [|{вид_муки}|], [|{año}|]."), {
    ...TASKS,
    severity: "error",
    fixed: saying("Испеки для {klient}\n    из {vid_muki}, {ano}."),
  }));

test("finds one that is escaped in a JSON string", () =>
  check(project([jsonTask("mix", "", "For\\n[|{\\u044f}|]")]), {
    ...PROJECT,
    fixed: project([jsonTask("mix", "", "For\\n{ya}")]),
  }));

test("asks for a name where it knows no spelling", () =>
  check(saying("Bake for [|{客户}|]."), { ...TASKS, offers: [saying("Bake for {[|name|]}.")] }));

test("warns of spaces in the text of an agent", () =>
  check(AGENTS_YAML.replace("the rye", "the rye of [|{this year}|]"), {
    path: "config/agents.yaml",
    severity: "warning",
    fixed: AGENTS_YAML.replace("the rye", "the rye of {this_year}"),
  }));

test.each(["{client} {a-b} {{client}}", '{"вид": 1}', "Loaf: {its weight}", "{{ client }}", "{a.b}"])(
  "leaves %s",
  (text) => check(saying(text), TASKS),
);
