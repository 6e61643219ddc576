import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { PlanField, PlanRole } from "#compiler";
import { cellText, type Fault, type Handoff, type HandoffCell } from "#runtime";
import { useDraft } from "../host.ts";
import { Button, IconButton, LinkButton } from "../parts/button.tsx";
import { onSubmit, TextBox } from "../parts/text-box.tsx";

type Row = Handoff["records"][number];

interface Props {
  draftKey: string;
  planned: PlanRole;
  handoff: Handoff | undefined;
  /** Fields that a pasted reply did not yield. Only these are then asked for. */
  only?: string[];
  /** Why the reply could not be read. Where a value has several readings, each is offered. */
  faults?: Fault[];
  saveLabel: string;
  onSave(handoff: Handoff): void;
  onCancel?(): void;
}

export function HandoffEditor(props: Props): JSX.Element {
  const { draftKey, planned, handoff, only, faults, saveLabel, onSave, onCancel } = props;
  const [draft, setDraft] = useDraft<Handoff>(draftKey);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (document.hasFocus()) form.current?.querySelector<HTMLElement>("textarea, select")?.focus();
  }, []);

  const fields = planned.handoff.filter(({ name }) => !only || only.includes(name));
  const edited = draft ?? handoff ?? { records: [] };
  const records = edited.records.length > 0 ? edited.records : [emptyRow(planned)];
  // An answer's fields are read from its text again.
  const rows = fields.length > 0 ? records : [];
  const setRows = (records: Row[]): void => setDraft({ ...edited, records });
  const cancel = (): void => {
    setDraft(undefined);
    onCancel?.();
  };
  return (
    <form ref={form} class="editor" onSubmit={onSubmit(() => onSave({ ...edited, records: rows }))}>
      {rows.map((row, index) => (
        <fieldset key={index}>
          {rows.length > 1 && (
            <legend class="field-head">
              <span>{t("Row {0}", index + 1)}</span>
              <IconButton
                icon="trash"
                label={t("Remove row {0}", index + 1)}
                onClick={() => setRows(rows.toSpliced(index, 1))}
              />
            </legend>
          )}
          {fields.map((field) => (
            <CellEditor
              key={field.name}
              field={field}
              cell={row[field.name]}
              readings={
                faults?.find((fault) => fault.field?.name === field.name && (fault.record ?? 0) === index)?.readings
              }
              onChange={(cell) => setRows(rows.with(index, { ...row, [field.name]: cell }))}
            />
          ))}
        </fieldset>
      ))}
      {planned.allowsRows && fields.length > 0 && !only && (
        <LinkButton onClick={() => setRows([...rows, emptyRow(planned)])}>{t("Add a row")}</LinkButton>
      )}
      {fields.length === 0 && (
        <TextBox
          class="roomy"
          required
          aria-label={t("What {0} passes on", planned.name)}
          value={edited.text ?? ""}
          onText={(text) => setDraft({ ...edited, text })}
        />
      )}
      <div class="buttons">
        <Button primary>{saveLabel}</Button>
        {onCancel && <Button onClick={cancel}>{t("Cancel")}</Button>}
      </div>
    </form>
  );
}

function emptyRow(planned: PlanRole): Row {
  return Object.fromEntries(planned.handoff.map(({ name }) => [name, { value: null }]));
}

interface CellProps {
  field: PlanField;
  cell: HandoffCell | undefined;
  readings?: string[];
  onChange(cell: HandoffCell): void;
}

function CellEditor({ field, cell, readings, onChange }: CellProps): JSX.Element {
  const id = useId();
  const text = cellText(cell) ?? "";
  // The unit is now part of the typed text, and a quotation vouched only for the old value.
  const setValue = (value: string): void => onChange({ value: value || null, reason: cell?.reason });
  return (
    <div class="field">
      <label for={id}>{field.name}</label>
      {field.choices ? (
        <select id={id} value={text} onChange={({ currentTarget }) => setValue(currentTarget.value)}>
          {[...new Set(["", ...field.choices, text])].map((choice) => (
            <option key={choice} value={choice}>
              {choice || t("not stated")}
            </option>
          ))}
        </select>
      ) : (
        <TextBox id={id} value={text} placeholder={t("not stated")} onText={setValue} />
      )}
      {readings && (
        <div class="chips">
          {readings.map((reading) => (
            <button
              key={reading}
              type="button"
              class="chip"
              aria-pressed={reading === text}
              onClick={() => setValue(reading)}
            >
              {reading}
            </button>
          ))}
        </div>
      )}
      {(field.withReason || cell?.reason !== undefined) && (
        <>
          <label class="hint" for={`${id}-reason`}>
            {t("Reason")}
          </label>
          <TextBox
            id={`${id}-reason`}
            aria-label={t("Reason for {0}", field.name)}
            value={cell?.reason ?? ""}
            onText={(reason) => onChange({ value: null, ...cell, reason })}
          />
        </>
      )}
    </div>
  );
}
