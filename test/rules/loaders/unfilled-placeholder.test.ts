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

test.each(["{client} {a-b} {{client}}", '{"вид": 1}', "Loaf: {its weight}", "{{ client }}"])("leaves %s", (text) =>
  check(saying(text), TASKS),
);

test.each([
  ["{order.total}", "{order_total}"],
  ["{items[0]}", "{items_0}"],
  ["{order['lines'][0].sku}", "{order_lines_0_sku}"],
  ["{order[total]}", "{order_total}"],
  ["{заказ.сумма}", "{zakaz_summa}"],
])("makes %s an input of its own", (written, respelled) =>
  check(saying(`Bill [|${written}|], or \`[|${written}|]\`.`), {
    ...TASKS,
    severity: "error",
    message: /does not look inside/,
    fixed: saying(`Bill ${respelled}, or \`${respelled}\`.`),
  }),
);

test.each([
  ["Bill it.", "warning"],
  ["Bill {order}.", "error"],
] as const)("in the outline of a result, after %j, a path is a %s", (description, severity) => {
  const outline = (slot) => task("mix", "", description).replace("Salt.", `Salt for ${slot}.`);
  check(outline("[|{order.id}|]"), { ...TASKS, severity, fixed: outline("{order_id}") });
});

test.each([
  'Reply as {"total": "{order.total}", "first": {items[0]}}.',
  "Write ```print({order.total})``` first.",
  "Write `print({order.total})` first.",
  'Log f"Paid {order.total}".',
  "Keep ${order.total} and {{ order.total }} and {{order.total}}.",
  "Render <Row key={item.id}>{item.name}</Row>.",
  "Add \\includegraphics[width=3cm]{loaf.eps}.",
  "Save {recipe.md} as a {List[str]} of {1.5} or {a, b.c}.",
])("leaves the code or example in: %s", (text) => check(saying(text), TASKS));

test.each(['self.tasks_config["mix"]["description"].format(order=order)', 'text.replace("{order.total}", total)'])(
  "leaves a path that Python fills with %s",
  (line) =>
    check(saying("Bill {order.total}."), {
      ...TASKS,
      neighbours: { ...TASKS.neighbours, "crew.py": `@CrewBase\nclass Shop:\n    def fill(self):\n        ${line}\n` },
    }),
);

test("takes a path after a sign for a placeholder when the same input is used without one", () =>
  check(saying("Bill [|{order.client}|] $[|{order.total}|] for #[|{order.id}|]."), {
    ...TASKS,
    fixed: saying("Bill {order_client} ${order_total} for #{order_id}."),
  }));
