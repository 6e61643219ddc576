// Which table is read, which column gives which input, and where the result goes.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { PlanInput } from "#compiler";
import { DEFAULT_CONCURRENCY } from "#runtime";
import type { ChainState } from "../../panel/messages.ts";
import type { SourceChoice, TableState } from "../../panel/table-messages.ts";
import { InputsForm } from "../chain/inputs-form.tsx";
import { IconButton } from "../parts/button.tsx";
import { Notice } from "../parts/notice.tsx";
import { act } from "./act.ts";

const MOST_NOTES = 5;

export function Setup(props: { chain: ChainState; table: TableState; hasBegun: boolean }): JSX.Element {
  const { chain, table, hasBegun } = props;
  const { setup, sheets, headers, sources, notes, progress } = table;
  const [isOpen, setOpen] = useState(!hasBegun);
  const isAtWork = progress?.work !== undefined;
  // It folds when the rows need the room, and opens when there is something to mend. Otherwise it stays as it was left.
  useEffect(() => void (isAtWork && setOpen(false)), [isAtWork]);
  useEffect(() => void (table.fault && setOpen(true)), [table.fault]);
  const shared = chain.plan.inputs.filter(({ name }) => sources[name]?.choice === "form");
  return (
    <details class="table-setup" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{isOpen ? t("Table and columns") : `${setup.path} → ${setup.out}`}</summary>
      <fieldset disabled={isAtWork}>
        <div class="field-head">
          <strong>{setup.path}</strong>
          <IconButton icon="table" label={t("Choose a table…")} onClick={() => act({ type: "pick", what: "file" })} />
          <IconButton
            icon="folder"
            label={t("Choose a folder…")}
            onClick={() => act({ type: "pick", what: "folder" })}
          />
        </div>
        {notes.slice(0, MOST_NOTES).map((note) => (
          <Notice key={note} tone="quiet">
            {note}
          </Notice>
        ))}
        {notes.length > MOST_NOTES && <p class="hint">{t("and {0} more", notes.length - MOST_NOTES)}</p>}
        {sheets.length > 1 && <Sheets sheets={sheets} sheet={setup.sheet} />}
        {headers.length > 0 &&
          chain.plan.inputs.map((input) => <Source key={input.name} input={input} table={table} />)}
        {shared.length > 0 && (
          <>
            <h2 class="caption">{t("The same for every row")}</h2>
            <InputsForm key={chain.inputsVersion} chain={chain} inputs={shared} />
          </>
        )}
        <div class="field-head">
          <span>{t("Result: {0}", setup.out)}</span>
          <IconButton
            icon="save-as"
            label={t("Choose the file for the result…")}
            onClick={() => act({ type: "pick", what: "result" })}
          />
        </div>
        {chain.destination?.provider !== "paste" && (
          <div class="limits">
            <Limit name="concurrency" label={t("Rows at once")} example={`${DEFAULT_CONCURRENCY}`} table={table} />
            <Limit name="budget" label={t("Budget")} example={t("$5, or 200k")} table={table} />
          </div>
        )}
      </fieldset>
    </details>
  );
}

function Sheets({ sheets, sheet = "" }: { sheets: string[]; sheet?: string }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t("Sheet")}</label>
      <select
        id={id}
        value={sheet}
        onChange={({ currentTarget }) => act({ type: "set-up", change: { sheet: currentTarget.value } })}
      >
        <option value="" hidden />
        {sheets.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

function Source({ input, table }: { input: PlanInput; table: TableState }): JSX.Element {
  const id = useId();
  const { choice, sample } = table.sources[input.name] ?? {};
  const option = (value: SourceChoice, label: string): JSX.Element => (
    <option key={label} value={JSON.stringify(value)}>
      {label}
    </option>
  );
  return (
    <div class="field">
      <label for={id}>{input.name}</label>
      <select
        id={id}
        value={choice ? JSON.stringify(choice) : ""}
        aria-invalid={!choice}
        onChange={({ currentTarget }) =>
          act({ type: "set-source", input: input.name, choice: JSON.parse(currentTarget.value) })
        }
      >
        <option value="" hidden>
          {t("Choose a column")}
        </option>
        <optgroup label={t("Columns")}>
          {[...new Set(table.headers)].filter(Boolean).map((column) => option({ column }, column))}
        </optgroup>
        {option("form", t("The same for every row"))}
        {input.default !== undefined && option("default", t("Its default"))}
      </select>
      {sample && <p class="hint excerpt">{sample}</p>}
    </div>
  );
}

interface LimitProps {
  name: "concurrency" | "budget";
  label: string;
  example: string;
  table: TableState;
}

function Limit({ name, label, example, table }: LimitProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState(table.setup[name]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        value={typed}
        placeholder={example}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => act({ type: "set-up", change: { [name]: currentTarget.value } })}
      />
    </div>
  );
}
