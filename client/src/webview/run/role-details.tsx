// The row of links under a role, each of which unfolds one thing about it.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlanRole } from "#compiler";
import type { Exchange, Message, Received, RoleState, RunState } from "#runtime";
import { send, useDraft } from "../host.ts";
import { Button, CopyButton, LinkButton } from "../parts/button.tsx";
import { RunDestination } from "../parts/destination.tsx";
import { Icon } from "../parts/icon.tsx";
import { Marked, OrdersNotice, Verbatim } from "../parts/text.tsx";
import { onSubmit, TextBox } from "../parts/text-box.tsx";
import { Unfolded } from "../parts/unfolded.tsx";
import { HandoffEditor } from "./handoff-editor.tsx";
import { Records } from "./handoff-table.tsx";
import { AccountView, SetAsideView } from "./remarks.tsx";

type Section = "received" | "fields" | "account" | "set-aside" | "request" | "edit" | "rerun";

/** These send a request. They stay together when the row wraps. */
const ACTIONS: Section[] = ["edit", "rerun"];

interface Props {
  run: RunState;
  role: RoleState;
  planned: PlanRole;
}

/** In `mode: single` one request serves every role. */
export function exchangesOf(run: RunState, role: RoleState): Exchange[] {
  const author = run.roles.find(({ name }) => name === role.draftedBy);
  return author && author !== role ? [...author.exchanges, ...role.exchanges] : role.exchanges;
}

export function RoleDetails({ run, role, planned }: Props): JSX.Element {
  const [open, setOpen] = useState<Section>();
  const exchanges = exchangesOf(run, role);
  const { received = [], setAside = [] } = role;
  const isAtRest = run.status !== "running";
  const sections: [Section, string, boolean][] = [
    ["received", t("Received"), received.length > 0],
    ["fields", t("Fields"), Boolean(role.handoff?.text && role.handoff.records.length > 0)],
    ["account", t("Account"), Boolean(role.summary || role.account)],
    ["set-aside", t("Set aside"), setAside.length > 0],
    ["request", t("Request"), exchanges.length > 0],
    ["edit", t("Edit"), isAtRest && role.status === "done" && role !== run.roles.at(-1)],
    ["rerun", t("Redo"), isAtRest && (role.status !== "waiting" || role.handoff !== undefined)],
  ];
  const available = sections.filter(([, , isAvailable]) => isAvailable);
  const shown = available.find(([section]) => section === open)?.[0];
  const draftKey = `${run.id}/${role.name}/${shown}`;
  const links = (isAction: boolean): JSX.Element[] =>
    available
      .filter(([section]) => ACTIONS.includes(section) === isAction)
      .map(([section, label]) => (
        <LinkButton
          key={section}
          expanded={section === shown}
          onClick={() => setOpen(section === shown ? undefined : section)}
        >
          {section === "received" && received.some(({ orders }) => orders.length > 0) && (
            <Icon name="shield" tone="warning" />
          )}
          {label}
        </LinkButton>
      ));
  return (
    <>
      <div class="links quiet">
        {links(false)}
        <span class="links">{links(true)}</span>
      </div>
      {shown && (
        <Unfolded key={shown}>
          {shown === "received" && received.map((item, index) => <ReceivedItem key={index} item={item} />)}
          {shown === "fields" && role.handoff && <Records role={role} handoff={role.handoff} />}
          {shown === "account" && <AccountView summary={role.summary} account={role.account} />}
          {shown === "set-aside" && <SetAsideView parts={setAside} />}
          {shown === "request" &&
            exchanges.map((exchange, index) => (
              <ExchangeView
                key={index}
                exchange={exchange}
                position={index + 1}
                isLast={index === exchanges.length - 1}
              />
            ))}
          {shown === "edit" && (
            <HandoffEditor
              draftKey={draftKey}
              planned={planned}
              handoff={role.handoff}
              saveLabel={t("Rerun the later roles")}
              onSave={(handoff) => send({ type: "rerun", role: role.name, handoff })}
              onCancel={() => setOpen(undefined)}
            />
          )}
          {shown === "rerun" && <Rerun draftKey={draftKey} role={role.name} />}
          {ACTIONS.includes(shown) && <RunDestination />}
        </Unfolded>
      )}
    </>
  );
}

function Rerun({ draftKey, role }: { draftKey: string; role: string }): JSX.Element {
  const [note = "", setNote] = useDraft<string>(draftKey);
  return (
    <form class="editor" onSubmit={onSubmit(() => send({ type: "rerun", role, note: note.trim() || undefined }))}>
      <TextBox
        class="roomy"
        aria-label={t("A note for this role")}
        placeholder={t("What should it do differently? (optional)")}
        value={note}
        onText={setNote}
      />
      <p class="hint">
        {t("Uses the prompt as it is now. Earlier roles do not run again, and this run stays in the history.")}
      </p>
      <Button primary>{t("Rerun from here")}</Button>
    </form>
  );
}

function ReceivedItem({ item }: { item: Received }): JSX.Element {
  const label = {
    input: item.name,
    handoff: t("From {0}", item.name),
    note: t("Your note"),
    answer: t("Your answer to “{0}”", item.name),
    remarks: t("Remarks from {0}", item.name),
    draft: t("Its earlier draft"),
  }[item.kind];
  return (
    <div class="field">
      <p class="hint">
        {label}
        {item.untrusted && (
          <span class="tag" title={t("It comes from outside, or was made from such text.")}>
            {t("untrusted")}
          </span>
        )}
      </p>
      <Verbatim label={label}>
        <Marked marked={item} />
      </Verbatim>
      {item.orders.length > 0 && <OrdersNotice />}
    </div>
  );
}

interface ExchangeProps {
  exchange: Exchange;
  position: number;
  isLast: boolean;
}

function ExchangeView({ exchange: { request, reply }, position, isLast }: ExchangeProps): JSX.Element {
  const parts: [label: string, text: string | undefined][] = [
    [t("Instructions"), request.system.join("\n\n")],
    [t("Message"), request.messages.map(messageText).join("\n\n———\n\n")],
    [t("Tools offered"), request.tools?.map(({ name }) => name).join("\n")],
    [t("Shape of the reply"), request.schema && JSON.stringify(request.schema, undefined, 1)],
    [t("Reply"), reply?.text],
  ];
  return (
    <details open={isLast}>
      <summary>{t("Request {0}: {1}", position, request.model)}</summary>
      {parts.map(
        ([label, text]) =>
          text && (
            <div key={label} class="field">
              <p class="hint">{label}</p>
              <Verbatim label={label}>{text}</Verbatim>
            </div>
          ),
      )}
      <CopyButton text={JSON.stringify(request, undefined, 2)} label={t("Copy as JSON")} />
    </details>
  );
}

function messageText(message: Message): string {
  if (message.from === "tools") return message.results.map(({ text }) => text).join("\n\n");
  const calls = message.from === "model" ? (message.toolCalls ?? []) : [];
  return [message.text, ...calls.map(({ name, input }) => `${name} ${JSON.stringify(input)}`)].join("\n");
}
