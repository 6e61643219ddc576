import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, cleanEnvironment, tempFolder } from "../support/cli.ts";
import { HEDGED_RU } from "../support/prompts.ts";
import { condaEnvironment } from "./conda.mjs";

const SESSION = `
vim.cmd.edit(arg[1])
assert(vim.wait(30000, function() return #vim.diagnostic.get(0) > 0 end), 'no diagnostic came')
local found = vim.diagnostic.get(0)[1]
io.write(found.code, ': ', vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1])
vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == 0 end), 'the diagnostic stayed')
vim.cmd('silent write')
`;

test("Neovim, set up as the docs say, shows a finding and applies its fix", () => {
  const docs = readFileSync(new URL("../../docs/editors.md", import.meta.url), "utf8");
  const setUp = /```lua\n(.*?)```/s.exec(docs)[1];
  const cwd = tempFolder({ "session.lua": setUp + SESSION, "рейс.roles.md": HEDGED_RU });
  const bin = tempFolder();
  symlinkSync(CLI, join(bin, "rolechain"));

  const nvim = join(condaEnvironment("nvim"), "bin", "nvim");
  const env = cleanEnvironment({ PATH: bin + delimiter + process.env.PATH });
  const output = execFileSync(nvim, ["--clean", "--headless", "-n", "-l", "session.lua", "рейс.roles.md"], {
    cwd,
    env,
  });

  expect(`${output}`).toBe("hedging: По возможности");
  expect(readFileSync(join(cwd, "рейс.roles.md"), "utf8")).toBe(HEDGED_RU.replace("По возможности выбери", "Выбери"));
});
