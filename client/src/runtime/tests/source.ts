// Where the runs of one version of a chain come from: a model service, or its recording.
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { nameKey } from "#language";
import { RunError } from "../engine/problem.ts";
import { checkedInputs } from "../engine/start.ts";
import type { Case } from "./cases.ts";
import type { LivePlayer } from "./live.ts";
import { playCase } from "./play.ts";
import { finderIn, type RecordedCase } from "./recording.ts";
import { Replay } from "./replay.ts";
import { brokenTrial, type Trial, trialOf } from "./trial.ts";

/** A run that is yet to be made. */
export type Job = (signal: AbortSignal) => Promise<Trial>;
export type Source = (tested: Case) => Job[];

export interface Version {
  plan: Plan;
  /** All the versions that are being compared, this one among them. */
  plans: Plan[];
  repeat?: number;
}

export function liveSource({ plan, plans, repeat = 1 }: Version, play: LivePlayer): Source {
  return fitted(plan, (tested) =>
    Array.from({ length: repeat }, () => async (signal) => {
      const { run, take } = await play(tested, signal);
      return trialOf(run, take, tested, plans);
    }),
  );
}

/** Each recorded run is played once at most, since playing one again would be no new evidence. */
export function replaySource({ plan, plans, repeat }: Version, recording: RecordedCase[]): Source {
  const find = finderIn(recording);
  return fitted(plan, (tested) => {
    const takes = find(tested)?.runs.slice(0, repeat) ?? [];
    if (takes.length === 0) return [refusal("not-recorded", t("This case has no recording yet."))];
    return takes.map((take) => async (signal) => {
      const replay = new Replay(plan, take);
      const { run } = await playCase(plan, tested, replay, signal);
      const [difference] = replay.differences;
      if (!difference) return trialOf(run, take, tested, plans);
      const { role, message } = difference;
      const stale = t('The request of "{0}" is no longer the one that was recorded.', role);
      return brokenTrial({ code: "not-recorded", role, message: `${stale} ${message}` });
    });
  });
}

/** Another version may lack some of a case's inputs, or need more. */
function fitted(plan: Plan, source: Source): Source {
  const known = new Set(plan.inputs.map(({ name }) => nameKey(name)));
  return (tested) => {
    if (tested.fault) return [refusal("usage", tested.fault)];
    const inputs = Object.fromEntries(Object.entries(tested.inputs).filter(([name]) => known.has(nameKey(name))));
    try {
      checkedInputs(plan, inputs);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      return [refusal("usage", error.message)];
    }
    return source({ ...tested, inputs });
  };
}

function refusal(code: RunError["code"], message: string): Job {
  return async () => brokenTrial({ code, message });
}
