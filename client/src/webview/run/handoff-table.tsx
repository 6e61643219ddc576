import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { cellText, type Handoff, type RoleState } from "#runtime";
import type { Selected, Trace } from "../../panel/messages.ts";
import { send } from "../host.ts";
import { Icon } from "../parts/icon.tsx";
import { Folded, Verbatim } from "../parts/text.tsx";
import { TextChange, ValueChange } from "./change.tsx";

/** Longer than this it is prose, which no later role repeats word for word. */
const LONGEST_VALUE = 120;

export function ValueButton({ text, value }: { text: string; value: Selected }): JSX.Element {
  if (text.length > LONGEST_VALUE) return <Folded text={text}>{text}</Folded>;
  return (
    <button
      type="button"
      class="value lines"
      title={t("Follow this value through the roles")}
      onClick={() => send({ type: "trace", value })}
    >
      {text || "—"}
    </button>
  );
}

interface Props {
  role: RoleState;
  handoff: Handoff;
  /** The same role's handoff in the run that this one is compared with. */
  before?: Handoff;
  trace?: Trace;
}

/** An answer's records only repeat parts of its text. */
export function HandoffTable(props: Props): JSX.Element {
  const { handoff, before } = props;
  if (!handoff.text) return <Records {...props} />;
  return (
    <div class="box prose">
      <TextChange text={handoff.text} before={before?.text} />
    </div>
  );
}

export function Records(props: Props): JSX.Element {
  const { role, handoff, before, trace } = props;
  const { records } = handoff;
  const fields = [...new Set(records.flatMap(Object.keys))];
  const traced = trace?.stops.find((stop) => stop.role === role.name)?.name;
  const label = t("What {0} passes on", role.name);
  const dropped = before?.records.slice(records.length) ?? [];
  return (
    <>
      {records.length === 1 && (
        <table class="box record" aria-label={label}>
          <tbody>
            {fields.map((field) => (
              <tr key={field} data-traced={field === traced || undefined}>
                <th scope="row">{field}</th>
                <Cell {...props} field={field} record={0} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {records.length > 1 && (
        <Verbatim label={label}>
          <table class="records">
            <thead>
              <tr>
                {fields.map((field) => (
                  <th key={field} scope="col" data-traced={field === traced || undefined}>
                    {field}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {records.map((_, record) => (
                <tr key={record}>
                  {fields.map((field) => (
                    <Cell key={field} {...props} field={field} record={record} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Verbatim>
      )}
      {dropped.map((row, index) => (
        <ValueChange key={index} before={Object.values(row).map(cellText).join(" · ")} />
      ))}
      {records.length === 0 && <p class="hint">{t("No rows to pass on.")}</p>}
    </>
  );
}

function Cell({ role, handoff, before, field, record }: Props & { field: string; record: number }): JSX.Element {
  const cell = handoff.records[record]?.[field];
  const text = cellText(cell);
  const earlier = cellText(before?.records[record]?.[field]);
  const isHere = (place: object): boolean =>
    "field" in place && place.field === field && (("record" in place && place.record) || 0) === record;
  return (
    <td>
      <div>
        {role.findings.some(isHere) && <Icon name="warning" tone="warning" />}
        {text === undefined ? (
          <span class="unstated">{t("not stated")}</span>
        ) : (
          <ValueButton text={text} value={{ role: role.name, field, record }} />
        )}
        {role.proposed.some((proposal) => !proposal.aside && isHere(proposal)) && (
          <span class="tag" title={t("No source can confirm this value, so check it yourself.")}>
            {t("to confirm")}
          </span>
        )}
      </div>
      {cell?.reason && <p class="hint lines">{cell.reason}</p>}
      {cell?.quote && <q class="hint lines">{cell.quote}</q>}
      {before && earlier !== text && <ValueChange before={earlier} />}
    </td>
  );
}
