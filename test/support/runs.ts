// A project in a temporary folder, run by the real engine and the real SDK against the strict model server.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import {
  type Consent,
  connectProvider,
  type Decision,
  type EventStore,
  Journal,
  openRuns,
  type RunState,
  type RunUpdate,
  type StartOptions,
} from "#runtime";
import { plan as compile } from "../../server/src/compile.ts";
import { type CliOptions, runCli, startCli, tempFolder } from "./cli.ts";
import { startModelServer, TEST_KEY } from "./model-server.ts";

export const TRIP = `Plan a trip to {{city}} on a budget of {{budget}}.

## Role 1: Travel planner
Choose the hotel.
Pass to the next role:
Hotel: [name]
Budget: [amount]
Comfort: [high / low] — [why]

## Role 2: Trip accountant
Check the price of {{Hotel}}.
Pass to the next role:
Verdict: [fits / over]

## Role 3: Booking agent
Write the final booking request and close the task.
`;

export const APPROVE = { kind: "approve" } as const;
export const REJECT = { kind: "reject" } as const;
export const TRIP_INPUTS = { city: "Lisbon", budget: "$900" };
export const RUN_TRIP = ["run", "chain.roles.md", "--input", "city=Lisbon", "--input", "budget=$900"];
export const [PLANNER, ACCOUNTANT, AGENT] = ["Travel planner", "Trip accountant", "Booking agent"];

export function withSettings(settings: string, body = TRIP): string {
  return `---\n${settings}\n---\n${body}`;
}

export function planOf(text: string, path = "/project/chain.roles.md") {
  const { plan, blockers } = compile({ path, text });
  expect(blockers).toEqual([]);
  return plan;
}

export function example(name: string): string {
  return readFileSync(new URL(`../../examples/${name}.roles.md`, import.meta.url), "utf8");
}

export function roleOf(run: RunState, name: string) {
  const role = run.roles.find((other) => other.name === name);
  if (!role) throw new Error(`The run has no role ${name}`);
  return role;
}

/** It is closed when the test ends, and the test fails if the real service would have rejected a request. */
export async function modelServer(models?: string[]) {
  const model = await startModelServer(models);
  onTestFinished(async () => {
    await model.close();
    expect(model.requests.flatMap(({ fault }) => fault ?? [])).toEqual([]);
  });
  return model;
}

export async function project(text: string, files: Record<string, string> = {}) {
  const root = tempFolder({ "chain.roles.md": text, ...files });
  const model = await modelServer();
  const plan = planOf(text, join(root, "chain.roles.md"));
  const updates: RunUpdate[] = [];
  const granted: Consent[] = [];
  const addressOf = (name: string) => (name === "openai" ? `${model.url}/v1` : model.url);

  /** Each call stands for another process that opens the same project. */
  const open = (store: EventStore = new Journal(root)) => {
    const runs = openRuns({
      root,
      store,
      addressOf,
      connect: (name) =>
        connectProvider({ name: name as "anthropic" | "openai", baseUrl: addressOf(name), apiKey: TEST_KEY }),
      consents: {
        has: (consent) => granted.some(({ fingerprint }) => fingerprint === consent.fingerprint),
        grant: (consent) => void granted.push(consent),
      },
      onUpdate: (update) => updates.push(update),
    });
    onTestFinished(() => runs.close());
    return runs;
  };
  const runs = open();
  const inputs = Object.fromEntries(
    Object.entries(TRIP_INPUTS).filter(([name]) => plan.inputs.some((input) => input.name === name)),
  );
  const start = (options: Partial<StartOptions> = {}) =>
    runs.start({ plan, inputs, provider: "anthropic", ...options });

  // One settings folder for all of a test's commands, so that a consent outlasts the command that gave it.
  const settings = tempFolder();
  const inProject = ({ env, ...options }: CliOptions = {}) => ({
    cwd: root,
    ...options,
    env: { ...model.env, XDG_CONFIG_HOME: settings, APPDATA: settings, ...env },
  });

  return {
    root,
    settings,
    cli: (args: string[], options?: CliOptions) => runCli(args, inProject(options)),
    startCli: (args: string[], options?: CliOptions) => startCli(args, inProject(options)),
    /** Runs the built command with `--format json`, and gives what it printed beside its exit code. */
    async json(args: string[], options?: CliOptions) {
      const { code, stdout, stderr } = await runCli([...args, "--format", "json"], inProject(options));
      if (!stdout) throw new Error(`Nothing was printed: ${stderr}`);
      return { code, stderr, ...JSON.parse(stdout) };
    },
    model,
    plan,
    updates,
    granted,
    runs,
    open,
    start,
    run: async (options?: Partial<StartOptions>) => (await start(options)).done,
    resume: async ({ id }: { id: string }, decision?: Decision, gate?: string) =>
      (await runs.resume(id, { decision, gate })).done,
    fileOf: ({ id }: { id: string }) => join(root, ".rolechain", "runs", `${id}.jsonl`),
    /** The roles that requests were made for, in order. */
    asked: () => model.requests.map(({ role }) => role),
  };
}

/** Options for a command that is to meet one of the mishaps in mishaps.mjs. */
export function withMishaps(env: Record<string, string>): CliOptions {
  return { env: { NODE_OPTIONS: `--import=${new URL("mishaps.mjs", import.meta.url)}`, ...env } };
}
