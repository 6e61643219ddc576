// Runs on Temporal: a workflow for each run, whose history is the only store that the sender and the workers share.
// Whoever can reach the namespace can write to it, so a worker trusts nothing that it reads there.
export type { ServerFlags } from "./connection.ts";
export { oversizedInput } from "./limits.ts";
export { TemporalRuns } from "./sender/runs.ts";
export { serveRuns } from "./worker/serve.ts";
export type { WorkerFlags } from "./worker/service.ts";
