import { expect, test } from "vitest";
import { planOf } from "../support/plans.ts";
import { inRole, ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("unfilled-placeholder");
const audit = (slot: string): string => inRole(`Audit ${slot} today.`);

test.each([
  ["{{ $json.order.total }}", "total"],
  ["{{ $('Read mail').first().json[\"due date\"] }}", "due date"],
  ["{{#sys.query#}}", "query"],
  ["{{$input}}", "input"],
  ["{{ .Customer }}", "Customer"],
  ["{{2.subject}}", "subject"],
  ["{{- client -}}", "client"],
])("%s becomes the input %s, or plain text", (slot, name) => {
  check(audit(`[|${slot}|]`), { fixed: audit(`{{${name}}}`), offers: [audit(`\\${slot}`)], severity: "warning" });
  check(audit(`\\${slot}`));
});

test.each(["{{ client | upper }}", "{{client|truncate: 20}}", "{{ client.trim() }}"])(
  "the author decides whether %s may lose its filter",
  (slot) => check(audit(`[|${slot}|]`), { offers: [audit("{{client}}"), audit(`\\${slot}`)] }),
);

test.each([
  ["{% if paid %}", " it {% else %} nothing {% endif %}"],
  ["{{#each rows}}", " {{this}} {{/each}}"],
  ["{{ range .Rows }}", ""],
  ["{{ $json.net * $json.rate }}", ""],
])("%s is reported once, and can only be escaped", (slot, rest) => {
  check(audit(`[|${slot}|]${rest}`), { offers: [audit(`\\${slot}${rest}`)] });
  expect(planOf(audit(slot + rest)).inputs).toEqual([]);
});

test("two nodes' values of one name stay two inputs", () =>
  check(audit("[|{{#17.text#}}|] and [|{{#18.text#}}|]"), {
    fixed: audit("{{text}} and {{text_2}}"),
    offers: [expect.any(String), expect.any(String)],
  }));

test.each(["Customer's email:\n@", "<email>\n@\n</email>", "```\n@\n```", "Tags: @"])(
  "finds the slot that stands for the material in %j",
  (layout) =>
    check(inRole(layout.replace("@", "[|{{ $json.body }}|]")), {
      fixed: inRole(layout.replace("@", "{{body}}")),
      offers: [expect.any(String)],
    }),
);

test.each([
  "Explain what `{{ price | round }}` does.",
  "```jinja\n{% if paid %}\n{{ price | round }}\n{% endif %}\n```",
  "```yaml\nref: ${{ github.sha }}\n```",
  "Keep Liquid tags such as {% if paid %} in the translation.",
  "Теги вроде {% if paid %} не переводи.",
  'Answer {{yes|no}}, as {{"ok": true}}.',
])("%j is no slot and no input", (body) => {
  check(inRole(body));
  expect(planOf(inRole(body)).inputs).toEqual([]);
});

test("another tool's file may have that tool's slots", () =>
  check(`${audit("${{ github.sha }}")}\n## Role 2: Release manager\nShip {{ tag | trim }}.\n`, {
    path: "release.md",
    config: { isIncluded: true },
  }));
