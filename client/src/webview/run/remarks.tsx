// What a role said beside its result, and what happened to it on the way.
import { t } from "@vscode/l10n";
import type { ComponentChildren, JSX } from "preact";
import { type Account, describeRunFinding, type RoleState, type RunState, type SetAside } from "#runtime";
import { Few } from "../parts/few.tsx";
import { Icon } from "../parts/icon.tsx";
import { Folded, Markdown, Verbatim } from "../parts/text.tsx";

/** Always in view, since a note may be a warning that the fields had no place for. */
export function Notes({ role: { notes } }: { role: RoleState }): JSX.Element | null {
  if (!notes) return null;
  return (
    <div class="box remark notes">
      <p class="remark-head">
        <Icon name="note" />
        {t("The role's notes")}
      </p>
      <Folded text={notes}>{notes}</Folded>
    </div>
  );
}

/** One folded line for each thing that happened before the result stood. */
export function Incidents({ run, role }: { run: RunState; role: RoleState }): JSX.Element {
  const { adaptations = [], sentBackFor = [] } = role;
  return (
    <>
      {adaptations.length > 0 && (
        <Incident icon="plug" title={t("The request was changed to suit the service")}>
          {adaptations.map(({ message }, index) => (
            <p key={index}>{message}</p>
          ))}
        </Incident>
      )}
      {sentBackFor.length > 0 && (
        <Incident icon="sync" title={t("Its first try was sent back")}>
          <Few>
            {sentBackFor.map((finding, index) => (
              <p key={index}>{describeRunFinding(finding)}</p>
            ))}
          </Few>
        </Incident>
      )}
      {run.returns
        .filter((sent) => sent.role === role.name)
        .map(({ to, remarks }, round) => (
          <Incident key={round} icon="reply" title={t("Sent the work back to {0}", to)}>
            <p class="lines">{remarks}</p>
          </Incident>
        ))}
    </>
  );
}

function Incident({
  icon,
  title,
  children,
}: {
  icon: string;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="incident">
      <summary>
        <Icon name={icon} />
        <span>{title}</span>
        <Icon name="chevron-down" />
      </summary>
      <div>{children}</div>
    </details>
  );
}

export function AccountView({ summary, account }: { summary?: string; account?: Account }): JSX.Element {
  const groups: [title: string, entries: [value: string, basis: string][] | undefined][] = [
    [t("Worked out"), account?.derived.map(({ value, working }) => [value, working])],
    [t("Taken from a source"), account?.taken.map(({ value, quote }) => [value, quote])],
    [t("Changed on purpose"), account?.changed.map(({ from, to, why }) => [`${from} → ${to}`, why])],
    [t("Left out"), account?.leftOut.map(({ row, why }) => [row, why])],
  ];
  return (
    <>
      <p class="hint">{t("The role's own words about its work. No later role gets them.")}</p>
      {summary && <Markdown text={summary} />}
      {groups.map(
        ([title, entries = []]) =>
          entries.length > 0 && (
            <div key={title} class="field">
              <p class="hint">{title}</p>
              <table class="box record" aria-label={title}>
                <tbody>
                  {entries.map(([value, basis], index) => (
                    <tr key={index}>
                      <th scope="row">{value}</th>
                      <td>{basis}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          ),
      )}
    </>
  );
}

export function SetAsideView({ parts }: { parts: SetAside[] }): JSX.Element {
  const labels = { reasoning: t("Reasoning"), "small-talk": t("Small talk"), superseded: t("A replaced version") };
  return (
    <>
      <p class="hint">{t("These parts of the reply are no part of the result. No later role gets them.")}</p>
      {parts.map(({ kind, text }, index) => (
        <div key={index} class="field">
          <p class="hint">{labels[kind]}</p>
          <Verbatim label={labels[kind]}>{text}</Verbatim>
        </div>
      ))}
    </>
  );
}
