import { join } from "node:path";
import { startModelServer } from "../support/model-server.ts";
import { atMost, CLI, execute, type Job, type Row, race, writeFiles } from "./measure.ts";

const [FEW, MANY] = [2, 12];

/** What one more role costs a whole `rolechain run`: its request, reply, validation, checkpoint and journal. */
export async function* engineRows(scratch: string): AsyncGenerator<Row> {
  const model = await startModelServer();
  const job = (roles: number): Job => ({
    cwd: writeFiles(join(scratch, `run-${roles}`), [["a.roles.md", chain(roles)]]),
    command: [process.execPath, CLI, "run", "a.roles.md", "--input", "budget=$9,000", "--format", "json"],
    env: { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: model.env.ANTHROPIC_API_KEY },
  });
  try {
    model.script(...Array(1000).fill(({ role = "" }) => ({ fields: handoff(Number(/\d+/.exec(role))) })));
    const { stdout } = await execute(job(MANY));
    if (JSON.parse(stdout).status !== "completed") throw new Error(`The run did not complete:\n${stdout}`);
    const times = await race({ few: job(FEW), many: job(MANY) }, 9);
    yield atMost(
      "engine overhead for each role, checkpoint included",
      (times.many - times.few) / (MANY - FEW),
      20,
      "ms",
    );
  } finally {
    await model.close();
  }
}

function chain(roles: number): string {
  const sections = Array.from({ length: roles }, (_, index) => {
    const fields = Object.keys(handoff(index + 1)).map((name) => `${name}: [${name.toLowerCase()}]`);
    const ending = index < roles - 1 ? ["Pass to the next role:", ...fields] : ["Write the final quote and finish."];
    return [
      `## Role ${index + 1}: Dispatcher of depot ${index + 1}`,
      "Price the next leg of the route.",
      ...ending,
    ].join("\n");
  });
  const opening = "Deliver order TB-40718 by 14 March 2031 for {{budget}}. A mile costs $2, and a leg is 120 miles.";
  return ["---\nkeep: [budget]\n---", opening, ...sections].join("\n\n");
}

function handoff(role: number): Record<string, string> {
  return {
    Budget: "$9,000",
    Deadline: "14 March 2031",
    [`Notes on leg ${role}`]: `Order TB-40718 has gone ${role * 120} miles, so ${role * 120} × $2 = $${role * 240} is spent.`,
  };
}
