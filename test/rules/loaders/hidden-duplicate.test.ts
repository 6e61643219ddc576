import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { described, TASKS, task, withHeader } from "./samples.ts";

const check = ruleTester("hidden-duplicate");
const path = ".claude/agents/night-baker.md";

test("finds a namesake in the same folder", () =>
  check(withHeader("name: [|baker|]\ndescription: Bakes."), {
    path,
    neighbours: { ".claude/agents/day.md": described("Bakes: rye") },
    message: /day\.md/,
    offers: [withHeader("name: night-baker\ndescription: Bakes.")],
  }));

test("leaves a namesake in another folder, and a file that only has that file name", () =>
  check(described("Bakes."), {
    path,
    neighbours: { "shop/.claude/agents/day.md": described("Bakes."), ".claude/agents/baker.md": "Notes" },
  }));

test("leaves a link or a copy, which loses nothing", () =>
  check(described("Bakes."), { path, neighbours: { ".claude/agents/day.md": described("Bakes.") } }));

test("finds the task that a later one hides", () =>
  check(task("[|mix|]") + task("mix"), { ...TASKS, offers: [task("mix_2") + task("mix")] }));
