import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ChainState, Page, PanelState } from "../panel/messages.ts";
import { ChainPage } from "./chain/chain-page.tsx";
import { HostedPage } from "./chain/hosted-page.tsx";
import { HistoryPage } from "./history-page.tsx";
import { send } from "./host.ts";
import { Button, IconButton } from "./parts/button.tsx";
import { Notice } from "./parts/notice.tsx";
import { RunPage } from "./run/run-page.tsx";
import { RowBar } from "./table/row-bar.tsx";
import { TablePage } from "./table/table-page.tsx";
import { Empty, Welcome } from "./welcome.tsx";

export function App({ state }: { state: PanelState }): JSX.Element {
  const { chain, diagram, problem } = state;
  const banner = problem && (
    <div class="banner" role="alert">
      <Notice tone="error">{problem.message}</Notice>
      <IconButton icon="close" label={t("Dismiss")} onClick={() => send({ type: "dismiss-problem" })} />
    </div>
  );
  if (!chain && diagram) {
    return (
      <>
        <header class="top">
          <h1 title={diagram.file}>{diagram.name}</h1>
        </header>
        <main key={diagram.file}>
          {banner}
          <HostedPage diagram={diagram} />
        </main>
      </>
    );
  }
  if (!chain || !diagram) {
    return (
      <>
        {banner}
        <Welcome files={state.files} />
      </>
    );
  }
  return (
    <>
      <header class="top">
        <h1 title={chain.plan.file}>{chain.plan.name}</h1>
        <Tabs chain={chain} />
      </header>
      <main key={chain.uri}>
        {banner}
        <div class="page" id="page" role="tabpanel" aria-labelledby={`tab-${chain.page}`}>
          {chain.page === "chain" && <ChainPage chain={chain} diagram={diagram} isTrusted={state.isTrusted} />}
          {chain.page === "table" && <TablePage chain={chain} isTrusted={state.isTrusted} />}
          {chain.page === "run" && <RowBar table={chain.table} />}
          {chain.page === "run" &&
            (chain.run ? <RunPage key={chain.run.id} chain={chain} run={chain.run} /> : <NoRun />)}
          {chain.page === "history" && (chain.history.length > 0 ? <HistoryPage chain={chain} /> : <NoRun />)}
        </div>
      </main>
    </>
  );
}

function Tabs({ chain }: { chain: ChainState }): JSX.Element {
  const waiting = chain.history.filter((run) => run.status === "waiting" && run.id !== chain.run?.id).length;
  const tabs: [Page, string][] = [
    ["chain", t("Chain")],
    ["run", t("Result")],
    ["history", t("History")],
  ];
  // Without an input, every row would be the same run.
  if (chain.plan.inputs.length > 0 || chain.page === "table") tabs.push(["table", t("Table")]);
  useLayoutEffect(() => {
    if (document.activeElement?.role === "tab") document.getElementById(`tab-${chain.page}`)?.focus();
  }, [chain.page]);

  const move = ({ key }: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && tabs.at((tabs.findIndex(([page]) => page === chain.page) + step) % tabs.length);
    if (next) send({ type: "show-page", page: next[0] });
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={move}>
      {tabs.map(([page, label]) => (
        <button
          key={page}
          type="button"
          role="tab"
          id={`tab-${page}`}
          aria-controls="page"
          aria-selected={page === chain.page}
          tabIndex={page === chain.page ? 0 : -1}
          onClick={() => send({ type: "show-page", page })}
        >
          {label}
          {page === "history" && waiting > 0 && (
            <span class="count" title={t("Waiting for you")}>
              {waiting}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

function NoRun(): JSX.Element {
  return (
    <Empty text={t("Run the chain to see what each role passes on.")}>
      <Button onClick={() => send({ type: "show-page", page: "chain" })}>{t("Go to the chain")}</Button>
    </Empty>
  );
}
