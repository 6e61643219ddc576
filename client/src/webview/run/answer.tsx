// The top of a finished run: the answer, and then what a person should know before using it.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { RunState } from "#runtime";
import { send } from "../host.ts";
import { Button, CopyButton } from "../parts/button.tsx";
import { TextChange } from "./change.tsx";
import { Findings } from "./findings.tsx";
import { Proposals } from "./proposals.tsx";
import { Notes } from "./remarks.tsx";

interface Props {
  run: RunState;
  answer: string;
  /** The answer of the run that this one is compared with. */
  before?: string;
}

export function Answer({ run, answer, before }: Props): JSX.Element {
  const last = run.roles.at(-1);
  return (
    <section id="answer" class="outcome" aria-labelledby="answer-title">
      <h2 id="answer-title">{t("Answer")}</h2>
      <div class="box answer">
        <TextChange text={answer} before={before} />
      </div>
      <div class="buttons">
        <CopyButton primary text={answer} label={t("Copy answer")} />
        <Button onClick={() => send({ type: "save-report" })}>{t("Save report")}</Button>
      </div>
      {last && <Findings run={run} role={last} findings={last.findings} />}
      {last && <Notes role={last} />}
      <Proposals run={run} roles={run.roles} />
    </section>
  );
}
