// Makes runs a few at a time, until they are done, a person stops them, or none could fare better.
import { t } from "@vscode/l10n";
import { Outages } from "../tables/outages.ts";
import type { Job } from "./source.ts";
import { brokenTrial, type Trial } from "./trial.ts";

/** Each job gets a trial, in its own promise. One that was never made has the cause of that as its error. */
export function playJobs(jobs: Job[], concurrency: number, stop?: AbortSignal): Promise<Trial>[] {
  const halt = new AbortController();
  const signal = AbortSignal.any([halt.signal, ...(stop ? [stop] : [])]);
  const outages = new Outages();
  const unmade = (trial?: Trial): Trial =>
    brokenTrial(
      halt.signal.reason ?? { code: "stopped", message: t("The tests were stopped before this case was done.") },
      trial?.spending,
    );
  const play = async (job: Job): Promise<Trial> => {
    if (signal.aborted) return unmade();
    const trial = await job(signal);
    if (signal.aborted) return unmade(trial);
    if (outages.isHopeless(trial.error)) halt.abort({ ...trial.error, role: undefined });
    return trial;
  };

  const starts: (() => void)[] = [];
  let next = 0;
  const startNext = (): void => starts[next++]?.();
  const trials = jobs.map((job) =>
    new Promise<void>((start) => starts.push(start)).then(() => play(job)).finally(startNext),
  );
  while (next < Math.min(concurrency, jobs.length)) startNext();
  return trials;
}
