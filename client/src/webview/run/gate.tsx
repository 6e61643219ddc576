// What a person is asked at each point where a run waits.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlanRole } from "#compiler";
import { type Decision, describeGate, type Gate, type RoleState, type RunState } from "#runtime";
import { withHiddenShown } from "../../panel/wording.ts";
import { send, useDraft } from "../host.ts";
import { Button, CopyButton, LinkButton } from "../parts/button.tsx";
import { RunDestination } from "../parts/destination.tsx";
import { Verbatim } from "../parts/text.tsx";
import { onSubmit, TextBox } from "../parts/text-box.tsx";
import { Unfolded } from "../parts/unfolded.tsx";
import { Findings } from "./findings.tsx";
import { HandoffEditor } from "./handoff-editor.tsx";
import { exchangesOf } from "./role-details.tsx";
import { ToolInput } from "./tool-calls.tsx";

/** More values than this do not fit on a button. */
const MOST_NAMED = 3;
const LONGEST_NAMED = 60;

interface Props<Kind extends Gate["kind"] = Gate["kind"]> {
  run: RunState;
  role: RoleState;
  planned: PlanRole;
  gate: Gate & { kind: Kind };
}

function decide(gate: Gate, decision: Decision): void {
  send({ type: "decide", gate: gate.id, decision });
}

/** The run waits because of the role's findings. */
export function isDoubting({ kind }: Gate): boolean {
  return kind === "checkpoint" || kind === "verify";
}

export function GateBox(props: Props): JSX.Element {
  const { run, role, gate } = props;
  const isLastWord = gate.kind === "approve" && run.roles.every((other) => other === role || other.status === "done");
  // A pasted reply goes to no service. Once a model is chosen in the chat's place, it is shown beside "Resume".
  const showsDestination = !isLastWord && gate.kind !== "paste";
  return (
    <section class="gate" data-tone="warning" aria-label={t("{0} waits for you", props.role.name)}>
      <GateBody {...props} />
      {showsDestination && <RunDestination />}
    </section>
  );
}

function GateBody({ gate, ...rest }: Props): JSX.Element {
  switch (gate.kind) {
    case "question":
      return <Question {...rest} gate={gate} />;
    case "paste":
      return <Paste {...rest} gate={gate} />;
    case "correction":
      return <Correction {...rest} gate={gate} />;
    case "tool":
      return <ToolApproval {...rest} gate={gate} />;
    case "consent":
      return <ConsentRequest {...rest} gate={gate} />;
    default:
      return <Approval {...rest} gate={gate} />;
  }
}

function ConsentRequest({ role, gate }: Props<"consent">): JSX.Element {
  const { name, detail, fingerprint } = gate.consent;
  const earlier = role.gates.findLast(
    ({ gate: other }) => other.id !== gate.id && other.kind === "consent" && other.consent.name === name,
  )?.gate;
  return (
    <>
      {earlier?.kind === "consent" && earlier.consent.fingerprint !== fingerprint && (
        <strong>{t("Its settings have changed since you were last asked. Read them again.")}</strong>
      )}
      <p>{describeGate(gate)}</p>
      <code class="detail">{withHiddenShown(detail)}</code>
      <div class="buttons">
        <Button primary onClick={() => decide(gate, { kind: "approve" })}>
          {t("Allow…")}
        </Button>
        <Reject gate={gate} />
      </div>
    </>
  );
}

function EndRun({ gate }: { gate: Gate }): JSX.Element {
  return <LinkButton onClick={() => decide(gate, { kind: "end" })}>{t("End the run")}</LinkButton>;
}

function Reject({ gate }: { gate: Gate }): JSX.Element {
  return <Button onClick={() => decide(gate, { kind: "reject" })}>{t("Reject")}</Button>;
}

function Approval({ run, role, planned, gate }: Props): JSX.Element {
  const [isEditing, setEditing] = useDraft<true>(`${run.id}/${gate.id}/editing`);
  const isDoubted = isDoubting(gate);
  const faults = isDoubted && <Findings run={run} role={role} findings={role.findings.filter(({ holds }) => holds)} />;
  if (isEditing) {
    return (
      <Unfolded>
        {faults}
        <HandoffEditor
          draftKey={`${run.id}/${gate.id}`}
          planned={planned}
          handoff={role.handoff}
          saveLabel={t("Save and go on")}
          onSave={(handoff) => decide(gate, { kind: "edit", handoff })}
          onCancel={() => setEditing(undefined)}
        />
      </Unfolded>
    );
  }
  const restores = gate.kind === "checkpoint" && gate.restores;
  return (
    <>
      {faults || <p>{describeGate(gate)}</p>}
      {isDoubted ? (
        <>
          <div class="choices">
            {restores && (
              <Button primary onClick={() => decide(gate, { kind: "restore" })}>
                {restores.length > MOST_NAMED || restores.join().length > LONGEST_NAMED
                  ? t("Put back the values: {0}", restores.length)
                  : t("Put back {0}", restores.join(", "))}
              </Button>
            )}
            <Button primary={!restores} onClick={() => decide(gate, { kind: "retry" })}>
              {t("Ask the role again")}
            </Button>
            <Button onClick={() => decide(gate, { kind: "approve" })}>{t("Accept as it is")}</Button>
          </div>
          <div class="links">
            <LinkButton onClick={() => setEditing(true)}>{t("Edit")}</LinkButton>
            <EndRun gate={gate} />
          </div>
        </>
      ) : (
        <div class="buttons">
          <Button primary onClick={() => decide(gate, { kind: "approve" })}>
            {t("Approve")}
          </Button>
          <Button onClick={() => setEditing(true)}>{t("Edit")}</Button>
          <Reject gate={gate} />
        </div>
      )}
    </>
  );
}

function Question({ run, gate }: Props<"question">): JSX.Element {
  const [text = "", setText] = useDraft<string>(`${run.id}/${gate.id}`);
  return (
    <form class="editor" onSubmit={onSubmit(() => decide(gate, { kind: "answer", text }))}>
      <p class="lines">{gate.question}</p>
      <TextBox
        class="roomy"
        required
        aria-label={t("Your answer")}
        placeholder={t("Your answer")}
        value={text}
        onText={setText}
      />
      <div class="buttons">
        <Button primary>{t("Send")}</Button>
        <Button onClick={() => decide(gate, { kind: "approve" })}>{t("Skip")}</Button>
        <Reject gate={gate} />
      </div>
    </form>
  );
}

function Paste({ run, gate }: Props<"paste">): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const [text = "", setText] = useDraft<string>(`${run.id}/${gate.id}`);
  return (
    <>
      {gate.optional && <p>{describeGate(gate)}</p>}
      <ol class="paste">
        <li>
          <p>{t("Copy the message and send it in any AI chat.")}</p>
          {run.mode === "single" && !gate.optional && gate.role === run.roles[0]?.name && (
            <p class="hint">{t("This one message covers the whole chain.")}</p>
          )}
          <CopyButton
            primary={!isCopied}
            text={gate.message}
            label={t("Copy message")}
            onCopied={() => setCopied(true)}
          />
        </li>
        <li>
          <p>{t("Copy the chat's whole reply, and come back.")}</p>
          <Button primary={isCopied} icon="clippy" onClick={() => send({ type: "paste-reply", gate: gate.id })}>
            {t("Paste reply")}
          </Button>
        </li>
      </ol>
      <details>
        <summary>{t("Read the message")}</summary>
        <Verbatim label={t("Message")}>{gate.message}</Verbatim>
      </details>
      <details>
        <summary>{t("Enter the reply by hand")}</summary>
        <form class="editor" onSubmit={onSubmit(() => decide(gate, { kind: "answer", text }))}>
          <TextBox class="roomy" required aria-label={t("Reply")} value={text} onText={setText} />
          <Button>{t("Use this reply")}</Button>
        </form>
      </details>
      <div class="links">
        {gate.optional && (
          <LinkButton onClick={() => decide(gate, { kind: "approve" })}>{t("Approve the answer as it is")}</LinkButton>
        )}
        <EndRun gate={gate} />
      </div>
    </>
  );
}

function Correction({ run, role, planned, gate }: Props<"correction">): JSX.Element {
  const reply = exchangesOf(run, role).findLast((exchange) => exchange.reply)?.reply?.text;
  return (
    <>
      <p>{describeGate(gate)}</p>
      {planned.handoff.length > 0 && (
        <p class="hint">{t("Give the right values. An empty field goes on as “not stated”.")}</p>
      )}
      <HandoffEditor
        draftKey={`${run.id}/${gate.id}`}
        planned={planned}
        handoff={role.handoff}
        only={gate.fields.length > 0 ? gate.fields : undefined}
        faults={gate.causes}
        saveLabel={t("Save and go on")}
        onSave={(handoff) => decide(gate, { kind: "edit", handoff })}
      />
      <details open>
        <summary>{t("The whole reply")}</summary>
        <Verbatim label={t("Reply")}>{reply}</Verbatim>
      </details>
      <EndRun gate={gate} />
    </>
  );
}

function ToolApproval({ gate }: Props<"tool">): JSX.Element {
  return (
    <>
      <p>{describeGate(gate)}</p>
      <div class="box tool">
        <code>{gate.tool}</code>
        <ToolInput input={gate.input} />
      </div>
      <div class="buttons">
        <Button primary onClick={() => decide(gate, { kind: "approve" })}>
          {t("Allow once")}
        </Button>
        <Button onClick={() => decide(gate, { kind: "reject" })}>{t("Refuse")}</Button>
        {gate.consent && (
          <Button onClick={() => decide(gate, { kind: "approve", always: true })}>{t("Always allow…")}</Button>
        )}
      </div>
      <EndRun gate={gate} />
    </>
  );
}
