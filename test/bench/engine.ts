import { join } from "node:path";
import { Journal, openRuns, type Provider } from "#runtime";
import { plan } from "../../server/src/compile.ts";
import { replyWith } from "../support/sample-reply.ts";
import { atMost, figure, quantile, type Row, writeFiles } from "./measure.ts";

const ROLES = 5;
const RUNS = 21;

/** A model that answers at once leaves the rest: requests, validation, the checkpoint and the run file. */
export async function* engineRows(scratch: string): AsyncGenerator<Row> {
  const root = writeFiles(join(scratch, "runs"), [["a.roles.md", CHAIN]]);
  const runs = openRuns({
    root,
    store: new Journal(root),
    addressOf: () => "http://127.0.0.1:9",
    connect: async () => instantModel,
    consents: { has: () => false, grant: () => {} },
  });
  const options = { plan: plan({ path: join(root, "a.roles.md"), text: CHAIN }).plan, inputs: { budget: "$9,000" } };
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const before = process.cpuUsage();
    const state = await (await runs.start({ ...options, provider: "anthropic" })).done;
    const { user, system } = process.cpuUsage(before);
    if (state.status !== "completed") throw new Error(`The run did not complete: ${JSON.stringify(state)}`);
    times.push((user + system) / 1000 / ROLES);
  }
  await runs.close();
  yield atMost("engine overhead for each role, checkpoint included", quantile(times, 0.5), 20, "ms");
  yield { work: "", measured: figure(times[0], "ms in a process's first run") };
}

const instantModel: Provider = {
  name: "anthropic",
  defaultModel: "instant",
  listModels: async () => [],
  async send({ schema, system }) {
    const leg = Number(/You are the role "\D+(\d+)/.exec(system.join("\n"))[1]);
    const answer = "Order TB-40718 will arrive by 14 March 2031 for $1,200, within the budget of $9,000.";
    return { stop: "end", text: schema ? JSON.stringify(replyWith(schema, handoff(leg))) : answer };
  },
};

function handoff(leg: number): Record<string, string> {
  const notes = `Order TB-40718 has gone ${leg * 120} miles, so ${leg * 120} × $2 = $${leg * 240} is spent.`;
  return { Budget: "$9,000", Deadline: "14 March 2031", [`Notes on leg ${leg}`]: notes };
}

const CHAIN = [
  "---\nkeep: [budget]\n---",
  "Deliver order TB-40718 by 14 March 2031 for {{budget}}. A mile costs $2, and a leg is 120 miles.",
  ...Array.from({ length: ROLES }, (_, index) => {
    const fields = Object.keys(handoff(index + 1)).map((name) => `${name}: [${name.toLowerCase()}]`);
    const ending = index < ROLES - 1 ? ["Pass to the next role:", ...fields] : ["Write the final quote and finish."];
    return [`## Role ${index + 1}: Dispatcher of depot ${index + 1}`, "Price the next leg.", ...ending].join("\n");
  }),
].join("\n\n");
