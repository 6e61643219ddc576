import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RunSummary } from "#runtime";
import { type ChainState, HISTORY_LIMIT } from "../panel/messages.ts";
import { runStatusText, timeText } from "../panel/wording.ts";
import { forgetDrafts, send } from "./host.ts";
import { IconButton } from "./parts/button.tsx";
import { StatusIcon } from "./parts/icon.tsx";

export function HistoryPage({ chain }: { chain: ChainState }): JSX.Element {
  const waiting = chain.history.filter((run) => run.status === "waiting");
  const others = chain.history.filter((run) => run.status !== "waiting");
  return (
    <div class="scroll">
      {waiting.length > 0 && <Runs title={t("Waiting for you")} runs={waiting} shown={chain.run?.id} />}
      {others.length > 0 && <Runs title={t("Past runs")} runs={others} shown={chain.run?.id} />}
      {chain.history.length >= HISTORY_LIMIT && (
        <p class="hint">{t("Only the newest runs are shown. The command rolechain runs --all lists every one.")}</p>
      )}
    </div>
  );
}

function Runs({ title, runs, shown }: { title: string; runs: RunSummary[]; shown?: string }): JSX.Element {
  return (
    <section>
      <h2 class="caption">{title}</h2>
      <ul class="rows">
        {runs.map((run) => (
          <Row key={run.id} run={run} isShown={run.id === shown} />
        ))}
      </ul>
    </section>
  );
}

function Row({ run, isShown }: { run: RunSummary; isShown: boolean }): JSX.Element {
  const isDeleting = useRef(false);
  // The drafts are dropped on unmount, because the row is removed only if the person confirms the deletion.
  useEffect(() => () => void (isDeleting.current && forgetDrafts(run.id)), [run.id]);
  const remove = (): void => {
    isDeleting.current = true;
    send({ type: "delete-run", id: run.id });
  };
  return (
    <li aria-current={isShown}>
      <button type="button" class="row" title={run.id} onClick={() => send({ type: "open-run", id: run.id })}>
        <StatusIcon status={run.status} />
        <span class="row-text">
          {timeText(run.startedAt)}
          <span class="meta dotted">
            <span>{runStatusText(run.status)}</span>
            {run.origin && <span>{t("Rerun")}</span>}
          </span>
          {run.excerpt && <span class="hint excerpt">{run.excerpt}</span>}
        </span>
      </button>
      {run.status !== "running" && <IconButton icon="trash" label={t("Delete this run")} onClick={remove} />}
    </li>
  );
}
