import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { reportOf } from "../../client/src/vscode/runs/report.ts";
import { AGENT, PLANNER, project, TRIP } from "../support/runs.ts";

test("a report holds the answer, the inputs, the handoffs and the findings", async () => {
  const { model, run, resume } = await project(TRIP);
  model.scriptRole(PLANNER, { fields: { Hotel: "Alfama Inn", Budget: { value: 700, unit: "$" } } });
  model.scriptRole(AGENT, "Book Alfama Inn.");
  const accepted = await resume(await run(), { kind: "approve" });
  expect(reportOf(accepted)).toMatch(/> Book Alfama Inn\..*> Lisbon.*\| Hotel \| Alfama Inn \|.*⚠.*\$900.*\$700/s);
});

test("a model's words cannot add an image, a link, HTML or a table's cell to a report", async () => {
  const hostile = "a | b\n![c](http://127.0.0.1:1/c.png) <img src=d> [e](command:quit) \\<b>";
  const { model, run } = await project(TRIP);
  model.scriptRole(PLANNER, { fields: { Hotel: hostile } });
  model.scriptRole(AGENT, hostile);
  const html = new MarkdownIt({ html: true }).render(reportOf(await run()));
  expect(html).not.toMatch(/<(?:img|a|b)\b/);
  expect(html).toContain("<td>a | b ");
});
