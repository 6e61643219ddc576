// The chain before a run: what goes in, who does what, what each passes on, and what it will cost.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { Diagram } from "#compiler";
import type { ChainState, PanelState } from "../../panel/messages.ts";
import { costText, tokensText } from "../../panel/wording.ts";
import { Drawing } from "../drawing/drawing.tsx";
import { allFaults } from "../drawing/faults.tsx";
import { send } from "../host.ts";
import { Button } from "../parts/button.tsx";
import { DestinationLink } from "../parts/destination.tsx";
import { Icon } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { Step } from "../parts/step.tsx";
import { onSubmit } from "../parts/text-box.tsx";
import { Empty } from "../welcome.tsx";
import { InputsForm } from "./inputs-form.tsx";
import { roleExtras } from "./role-extras.tsx";

type Props = { chain: ChainState } & Pick<PanelState, "isTrusted">;

export function ChainPage(props: Props & { diagram: Diagram }): JSX.Element {
  const { chain, diagram } = props;
  const { plan, preview, blockers } = chain;
  if (plan.roles.length === 0) {
    return (
      <Empty text={t("Paste or type a prompt in the editor. Begin each role with a line such as “Role 1: Analyst”.")} />
    );
  }
  const drawn = new Set(allFaults(diagram).map(({ message }) => message));
  return (
    <form class="page" id="chain-form" onSubmit={onSubmit(() => send({ type: "start" }))}>
      <div class="scroll">
        {plan.description && <p class="lede">{plan.description}</p>}
        {blockers
          .filter(({ message }) => !drawn.has(message))
          .map(({ line, column, message }) => (
            <Notice key={`${line}:${column}`} tone="error">
              <button type="button" class="plain" onClick={() => send({ type: "reveal", target: { line } })}>
                {message} <span class="link">{t("Line {0}", line)}</span>
              </button>
            </Notice>
          ))}
        <Drawing
          diagram={diagram}
          opening={
            plan.inputs.length > 0 && (
              <Step node={<Icon name="edit" />} title={t("Inputs")}>
                <InputsForm key={chain.inputsVersion} chain={chain} />
              </Step>
            )
          }
          ending={<Step node={<Icon name="comment" />} title={t("Answer")} />}
          extrasOf={(index) => roleExtras(chain, index)}
        />
        {chain.hasSettings && plan.roles.some(({ handoff }) => handoff.length > 0) && (
          <ul class="facts tips">
            <li>
              <Icon name="lock" />
              {t("Click a field to keep it: the run pauses if a role changes it.")}
            </li>
            <li>
              <Icon name="debug-pause" />
              {t("Click this beside a role to approve its result yourself.")}
            </li>
          </ul>
        )}
        {preview?.consents
          .filter(({ granted }) => !granted)
          .map(({ fingerprint, name, detail }) => (
            <Notice key={fingerprint} tone="quiet" icon="shield">
              {t("You will be asked before {0} is used.", name)}
              <code class="detail">{detail}</code>
            </Notice>
          ))}
      </div>
      <Launch {...props} />
    </form>
  );
}

function Launch({ chain, isTrusted }: Props): JSX.Element {
  const { plan, preview, blockers, destination } = chain;
  if (!isTrusted) return <Untrusted />;
  const usesModel = destination !== undefined && destination.provider !== "paste";
  return (
    <div class="dock">
      <ModeChoice chain={chain} />
      {blockers.length > 0 && <p class="hint">{t("The chain cannot run until its errors are fixed.")}</p>}
      <Button primary icon="play" disabled={blockers.length > 0 || chain.run?.status === "running"}>
        {t("Run chain")}
      </Button>
      <div class="meta spread">
        <DestinationLink destination={destination} />
        {preview && usesModel && (
          <span class="meta dotted">
            <span>{tokensText(preview.tokens.input + preview.tokens.output, true)}</span>
            {preview.usd !== undefined && <span>≈{costText(preview.usd)}</span>}
          </span>
        )}
        {plan.budget?.usd !== undefined && <span>{t("Budget: {0}", costText(plan.budget.usd))}</span>}
        {plan.budget?.tokens !== undefined && <span>{t("Token budget: {0}", plan.budget.tokens)}</span>}
      </div>
    </div>
  );
}

export function Untrusted(): JSX.Element {
  return (
    <div class="dock">
      <p>{t("Chains do not run in Restricted Mode. Trust this folder to run one.")}</p>
      <Button primary icon="shield" onClick={() => send({ type: "manage-trust" })}>
        {t("Manage trust")}
      </Button>
    </div>
  );
}

export function ModeChoice({ chain: { plan, preview, destination } }: { chain: ChainState }): JSX.Element | null {
  if (destination?.provider !== "paste" || !plan.fitsSingleMode || plan.roles.length < 2) return null;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={preview?.mode === "chain"}
        onChange={({ currentTarget }) => send({ type: "set-mode", mode: currentTarget.checked ? "chain" : "single" })}
      />
      {t("Copy each role separately")}
    </label>
  );
}
