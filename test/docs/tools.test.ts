import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../support/runs.ts";
import { calls, FILES, serverFile } from "../support/tools.ts";

test("the prompt on the page about tools reads its file and ends", async () => {
  const page = readFileSync(new URL("../../docs/tools.md", import.meta.url), "utf8");
  const [, prompt] = /```text\n(.*?)```/s.exec(page);
  const { model, json } = await project(prompt, { "stock.txt": "Hall: 40 chairs.", ...serverFile({ files: FILES }) });
  model.script(calls("read_text_file", { path: "stock.txt" }));
  const run = await json(["run", "chain.roles.md", "--allow-server", "files", "--allow-tool", "files/read_text_file"]);
  expect([run.status, model.requests[1].text]).toEqual(["completed", expect.stringContaining("Hall: 40 chairs.")]);
});
