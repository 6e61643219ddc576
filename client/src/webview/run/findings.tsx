// What the checkpoint found: a sentence each, with both places a click away.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeRunFinding, type RoleState, type RunFinding, type RunState } from "#runtime";
import { type Passage, passagesOf } from "../../panel/passages.ts";
import { keptOf, placeText } from "../../panel/wording.ts";
import { send } from "../host.ts";
import { LinkButton } from "../parts/button.tsx";
import { Few } from "../parts/few.tsx";
import { Notice } from "../parts/notice.tsx";
import { Marked } from "../parts/text.tsx";
import { Unfolded } from "../parts/unfolded.tsx";

interface Props {
  run: RunState;
  role: RoleState;
}

export function Findings({ findings, ...props }: Props & { findings: RunFinding[] }): JSX.Element {
  return (
    <Few>
      {findings.map((finding, index) => (
        <Finding key={index} {...props} finding={finding} />
      ))}
    </Few>
  );
}

function Finding({ run, role, finding }: Props & { finding: RunFinding }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { received, passed } = passagesOf(run, role, finding);
  const value = "source" in finding ? keptOf(finding) : undefined;
  const record = received && "record" in received.place ? received.place.record : undefined;
  return (
    <div class="finding">
      <Notice tone="warning">
        {describeRunFinding(finding)}
        {!("text" in finding) && finding.reason && <p class="hint">{t("Its reason: {0}", finding.reason)}</p>}
        <div class="links">
          <LinkButton expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {received ? t("Show both places") : t("Show the place")}
          </LinkButton>
          {value && (
            <LinkButton onClick={() => send({ type: "trace", value: { ...value, record } })}>
              {t("Follow the value")}
            </LinkButton>
          )}
        </div>
      </Notice>
      {isOpen && (
        <Unfolded>
          <div class="box passages">
            {received && <PassageView run={run} label={t("It received")} passage={received} />}
            <PassageView run={run} label={t("It gave")} passage={passed} />
          </div>
        </Unfolded>
      )}
    </div>
  );
}

function PassageView({ run, label, passage }: { run: RunState; label: string; passage: Passage }): JSX.Element {
  const { place, text, mark } = passage;
  return (
    <figure aria-label={label}>
      <figcaption class="meta">
        {label}
        <LinkButton title={t("Show in the file")} onClick={() => send({ type: "reveal", target: place })}>
          {placeText(run, place)}
        </LinkButton>
      </figcaption>
      {text ? (
        <p class="lines">
          <Marked marked={{ text, orders: mark ? [mark] : [] }} />
        </p>
      ) : (
        <p class="unstated">{t("not stated")}</p>
      )}
    </figure>
  );
}
