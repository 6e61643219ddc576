// A chain over a table: how it is set up, how far it has come, and its rows.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { Problem } from "#runtime";
import type { ChainState } from "../../panel/messages.ts";
import type { TableProgress } from "../../panel/table-messages.ts";
import { costText, countText, durationText, tokensText } from "../../panel/wording.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { Empty } from "../welcome.tsx";
import { act } from "./act.ts";
import { TableDock } from "./dock.tsx";
import { RowList } from "./row-list.tsx";
import { Setup } from "./setup.tsx";

export function TablePage({ chain, isTrusted }: { chain: ChainState; isTrusted: boolean }): JSX.Element {
  const { table } = chain;
  if (!table) {
    return (
      <Empty text={t("Run the chain once for each row of a table, or for each document in a folder.")}>
        <Button primary icon="table" onClick={() => act({ type: "pick", what: "file" })}>
          {t("Choose a table…")}
        </Button>
        <Button icon="folder" onClick={() => act({ type: "pick", what: "folder" })}>
          {t("Choose a folder…")}
        </Button>
      </Empty>
    );
  }
  const { progress } = table;
  const hasBegun = Boolean(progress?.work || progress?.hasRuns);
  return (
    <>
      {progress && hasBegun && <Summary progress={progress} />}
      {progress && table.isReading && <p class="reading hint">{t("Reading the table…")}</p>}
      <div class="scroll" aria-busy={table.isReading}>
        <Setup key={table.setup.path} chain={chain} table={table} hasBegun={hasBegun} />
        {progress?.halt && <Halt problem={progress.halt} />}
        {progress && <RowList progress={progress} />}
      </div>
      <TableDock chain={chain} table={table} isTrusted={isTrusted} />
    </>
  );
}

function Halt({ problem: { code, message } }: { problem: Problem }): JSX.Element {
  return (
    <div class="gate" data-tone="error" role="alert">
      <p class="lines">{`${t("The table was stopped.")} ${message}`}</p>
      {(code === "bad-key" || code === "missing-key") && (
        <Button primary onClick={() => act({ type: "play", withNewKey: true })}>
          {t("Enter a key")}
        </Button>
      )}
    </div>
  );
}

function Summary({ progress: { counts, spent, work } }: { progress: TableProgress }): JSX.Element {
  const played = counts.all - counts.pending - counts.running;
  const shares = { good: counts.completed, warning: counts.waiting, error: counts.failed, quiet: counts.all - played };
  return (
    <div class="summary">
      <div class="summary-head">
        {work && <Icon name="loading" tone="busy" />}
        {/* It is not announced while it changes many times a second. */}
        <strong role="status" aria-busy={work !== undefined}>
          {t("Rows: {0} of {1}", countText(played), countText(counts.all))}
        </strong>
        {work && (
          <Button icon="debug-stop" onClick={() => act({ type: "stop" })}>
            {t("Stop")}
          </Button>
        )}
      </div>
      <div class="shares" aria-hidden="true">
        {Object.entries(shares).map(
          ([tone, count]) => count > 0 && <span key={tone} data-tone={tone} style={{ flexGrow: count }} />,
        )}
      </div>
      <div class="meta spread">
        <span class="meta dotted">
          {spent.tokens > 0 && <span>{tokensText(spent.tokens, spent.isEstimate)}</span>}
          {spent.usd !== undefined && <span>{costText(spent.usd)}</span>}
        </span>
        {work?.pauseMs ? (
          <span>{t("the service asks to wait {0}", durationText(work.pauseMs))}</span>
        ) : (
          work?.leftMs && <span>{t("about {0} left", durationText(work.leftMs))}</span>
        )}
      </div>
    </div>
  );
}
