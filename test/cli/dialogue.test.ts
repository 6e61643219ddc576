// The command's pipes pose as a terminal, so that these tests need no pseudo-terminal.
import { expect, test, vi } from "vitest";
import { ACCOUNTANT, AGENT, PLANNER, project, RUN_TRIP, TRIP, withMishaps, withSettings } from "../support/runs.ts";
import { SAMPLE_ANSWER } from "../support/sample-reply.ts";

const [CTRL_C, CTRL_D] = ["\x03", "\x04"];
const GATED = withSettings(`roles:\n  ${PLANNER}: { approve: true }`);
const MENU = "0 decide later";

async function atTerminal(text: string, env: Record<string, string> = {}) {
  const made = await project(text);
  /** Types each answer once its question is on the screen. */
  async function talk(args: string[], ...turns: [question: string, keys: string][]) {
    const { child, result } = made.startCli(args, withMishaps({ AS_TERMINAL: "1", NO_COLOR: "1", ...env }));
    let screen = "";
    child.stderr.on("data", (chunk) => {
      screen += chunk;
    });
    for (const [question, keys] of turns) {
      await vi.waitFor(() => expect(screen).toContain(question), 30_000);
      screen = "";
      child.stdin.write(keys);
    }
    child.stdin.end();
    return result;
  }
  return { ...made, talk };
}

test("asks for the inputs, again when one does not fit, and then at each gate", async () => {
  const settings = `inputs:\n  budget: { type: number }\nroles:\n  ${PLANNER}: { approve: true }`;
  const { model, talk } = await atTerminal(withSettings(settings, TRIP.replace("{{city}}", "a city")));
  model.scriptRole(ACCOUNTANT, { merge: { outcome: "question", message: "Which dates?" } });
  const { code } = await talk(
    ["run", "chain.roles.md"],
    ["budget: ", "plenty\r"],
    ["must be a number", "900\r"],
    [MENU, "\r"],
    [MENU, "2\r"],
    ["Hotel [", "Villa Sol\r"],
    ["Budget [", "\r"],
    ["Comfort [", "\r"],
    [MENU, "1\r"],
    ["Your answer", "In May\r"],
  );
  expect([code, model.requests[2].text]).toEqual([0, expect.stringMatching(/900.*Villa Sol.*In May/s)]);
});

test.each(["0\r", CTRL_C, CTRL_D])("%j at a gate decides nothing, and the run waits", async (keys) => {
  const { talk } = await atTerminal(GATED);
  expect(await talk(RUN_TRIP, [MENU, keys])).toMatchObject({ code: 3, stderr: expect.stringContaining("--approve") });
});

test("a text is edited in the person's own editor, and typed when that fails", async () => {
  const text = withSettings(`roles:\n  ${AGENT}: { approve: true }`);
  const script = "fs.writeFileSync(process.argv[1], 'With breakfast.', { flag: 'a' })";
  const working = await atTerminal(text, { EDITOR: `"${process.execPath}" -e "${script}"` });
  expect((await working.talk(RUN_TRIP, [MENU, "2\r"])).stdout).toBe(`${SAMPLE_ANSWER}\nWith breakfast.\n`);

  const broken = await atTerminal(text, { EDITOR: "rolechain-no-such-editor" });
  expect((await broken.talk(RUN_TRIP, [MENU, "2\r"], ["The new text", "Typed.\r.\r"])).stdout).toBe("Typed.\n");
});

test("keys that were pressed before a gate was shown do not decide it", async () => {
  const { talk } = await atTerminal(GATED);
  expect((await talk(RUN_TRIP, ["", "1\r"], [MENU, "0\r"])).code).toBe(3);
});

test.each([".\r", CTRL_D])("with no key it offers a chat, and takes a reply that ends in %j", async (end) => {
  const { talk } = await atTerminal(TRIP, { ANTHROPIC_API_KEY: "" });
  const reply = "Hotel: Casa Azul\rBudget: $900\rComfort: high — a pool\r\rVerdict: fits\r\rBook it.\r";
  const result = await talk(RUN_TRIP, ["[y/N]", "y\r"], ["The chat's reply", reply + end]);
  expect(result).toMatchObject({ code: 0, stdout: "Book it.\n" });
});

test.each([
  ["n\r", 2],
  [CTRL_C, 130],
])("%j to the offer of a chat ends the command before any input is asked for", async (keys, code) => {
  const { talk, runs } = await atTerminal(TRIP, { ANTHROPIC_API_KEY: "" });
  const result = await talk(["run", "chain.roles.md"], ["[y/N]", keys]);
  expect([result.code, result.stderr.includes("city"), await runs.list()]).toEqual([code, false, []]);
});
