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

const PROJECT_SESSION = `
local function report(count)
  assert(vim.wait(30000, function() return #vim.diagnostic.get() == count end), 'expected ' .. count)
  for _, found in ipairs(vim.diagnostic.get()) do
    io.write(vim.fs.basename(vim.api.nvim_buf_get_name(found.bufnr)), ' ', found.code, ';')
  end
end
vim.cmd.edit(arg[1])
report(1)
os.remove('trip.roles.md')
report(0)
os.remove('.claude/agents/auditor.md')
report(1)
`;

/** Runs a script in Neovim, set up as the docs say, with the first of the files open. */
function inNeovim(session: string, files: Record<string, string>) {
  const docs = readFileSync(new URL("../../docs/editors.md", import.meta.url), "utf8");
  const setUp = /```lua\n(.*?)```/s.exec(docs)[1];
  const cwd = tempFolder({ "session.lua": setUp + session, ...files });
  const bin = tempFolder();
  symlinkSync(CLI, join(bin, "rolechain"));

  const nvim = join(condaEnvironment("nvim"), "bin", "nvim");
  const env = cleanEnvironment({ PATH: bin + delimiter + process.env.PATH });
  const output = execFileSync(nvim, ["--clean", "--headless", "-n", "-l", "session.lua", Object.keys(files)[0]], {
    cwd,
    env,
  });
  return { cwd, output: `${output}` };
}

test("Neovim shows a finding and applies its fix", () => {
  const { cwd, output } = inNeovim(SESSION, { "рейс.roles.md": HEDGED_RU });
  expect(output).toBe("hedging: По возможности");
  expect(readFileSync(join(cwd, "рейс.roles.md"), "utf8")).toBe(HEDGED_RU.replace("По возможности выбери", "Выбери"));
});

test("Neovim lists the files that are not open, and follows those that are deleted", () => {
  const agent = (name: string) =>
    `---\nname: ${name}\ndescription: Audits tax returns.\n---\nYou audit tax returns. Return a list of errors.\n`;
  const { output } = inNeovim(PROJECT_SESSION, {
    "README.md": "# Taxes\n",
    ".rolechain.json": "{}",
    "trip.roles.md": HEDGED_RU,
    ".claude/agents/auditor.md": agent("auditor"),
    ".claude/agents/clerk.md": agent("clerk"),
    ".claude/commands/audit.md": 'Call Task with subagent_type: "auditor" and show its list.\n',
  });
  expect(output).toBe("trip.roles.md hedging;audit.md unknown-agent;");
});
