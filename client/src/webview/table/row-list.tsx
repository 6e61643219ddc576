// One page of a table's rows, each with what its run has given so far.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { ROWS_A_PAGE, type RowFilter, type ShownRow, type TableProgress } from "../../panel/table-messages.ts";
import { countText, roleStatusText } from "../../panel/wording.ts";
import { send } from "../host.ts";
import { IconButton } from "../parts/button.tsx";
import { StatusIcon } from "../parts/icon.tsx";
import { act } from "./act.ts";

export function RowList({ progress }: { progress: TableProgress }): JSX.Element {
  const { counts, filter, rows, approvable, chosen, work, isOutdated } = progress;
  const filters: [RowFilter, string][] = [
    ["all", t("All")],
    ["waiting", t("Waiting")],
    ["failed", roleStatusText("failed")],
    ["completed", roleStatusText("done")],
    ["pending", roleStatusText("pending")],
    ["running", roleStatusText("running")],
  ];
  // While rows are at work every filter is shown, so that none comes or goes under the pointer.
  const offered = filters.filter(([name]) => work || counts[name] > 0 || name === filter);
  return (
    <>
      <fieldset class="chips filters" aria-label={t("Rows by status")}>
        {offered.map(([name, label]) => (
          <button
            key={name}
            type="button"
            class="chip"
            aria-pressed={name === filter}
            onClick={() => act({ type: "show-rows", filter: name, first: 0 })}
          >
            {label} <span>{countText(counts[name])}</span>
          </button>
        ))}
      </fieldset>
      {approvable > 0 && !isOutdated && (filter === "all" || filter === "waiting") && (
        <label class="check">
          <input
            type="checkbox"
            checked={chosen === approvable}
            indeterminate={chosen > 0 && chosen < approvable}
            onChange={({ currentTarget }) => act({ type: "choose", row: "all", isChosen: currentTarget.checked })}
          />
          {t("Choose all that wait for approval ({0})", countText(approvable))}
        </label>
      )}
      {counts[filter] > ROWS_A_PAGE && <Pages progress={progress} />}
      {rows.length === 0 && <p class="hint">{t("No row has this status.")}</p>}
      <ul class="rows table-rows">
        {rows.map((row) => (
          <Row key={row.index} row={row} canChoose={!isOutdated} />
        ))}
      </ul>
    </>
  );
}

function Pages({ progress: { filter, first, rows, counts } }: { progress: TableProgress }): JSX.Element {
  const last = Math.floor((counts[filter] - 1) / ROWS_A_PAGE) * ROWS_A_PAGE;
  // The pages go round, so that the end of a long table is one step from its start.
  const [previous, next] = [first > 0 ? first - ROWS_A_PAGE : last, first < last ? first + ROWS_A_PAGE : 0];
  const show = (first: number) => () => act({ type: "show-rows", filter, first });
  return (
    <div class="field-head hint">
      <span>{t("{0}–{1} of {2}", ...[first + 1, first + rows.length, counts[filter]].map(countText))}</span>
      <IconButton icon="chevron-left" label={t("Previous page")} onClick={show(previous)} />
      <IconButton icon="chevron-right" label={t("Next page")} onClick={show(next)} />
    </div>
  );
}

function Row({ row, canChoose }: { row: ShownRow; canChoose: boolean }): JSX.Element {
  const { index, run, status, excerpt, fields, answer, findings, isChosen } = row;
  const name = t("Row {0}", row.number);
  const content = (
    <>
      <StatusIcon status={status} />
      <span class="row-text">
        <span class="excerpt" title={excerpt}>
          <strong>{name}</strong> <span class="unseen">{roleStatusText(status === "completed" ? "done" : status)}</span>
          <span class="hint">{excerpt}</span>
        </span>
        {fields.map(([field, text], place) => (
          <span key={place} class="cell">
            <span class="hint">{field}:</span> {text}
          </span>
        ))}
        {answer && <span class="cell">{answer}</span>}
        {findings && <span class="cell hint">{findings}</span>}
      </span>
    </>
  );
  return (
    <li>
      {run ? (
        <button type="button" class="row" onClick={() => send({ type: "open-run", id: run })}>
          {content}
        </button>
      ) : (
        <div class="row">{content}</div>
      )}
      {isChosen !== undefined && canChoose && (
        <label class="check">
          <input
            type="checkbox"
            aria-label={t("Choose row {0}", row.number)}
            checked={isChosen}
            onChange={({ currentTarget }) => act({ type: "choose", row: index, isChosen: currentTarget.checked })}
          />
        </label>
      )}
    </li>
  );
}
