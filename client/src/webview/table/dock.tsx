// What the person can do next with a table, and what it will cost.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { ChainState } from "../../panel/messages.ts";
import type { TableProgress, TableState } from "../../panel/table-messages.ts";
import { costText, countText, tokensText } from "../../panel/wording.ts";
import { ModeChoice, Untrusted } from "../chain/chain-page.tsx";
import { send } from "../host.ts";
import { Button, LinkButton } from "../parts/button.tsx";
import { DestinationLink } from "../parts/destination.tsx";
import { Notice } from "../parts/notice.tsx";
import { act } from "./act.ts";

export function TableDock(props: { chain: ChainState; table: TableState; isTrusted: boolean }): JSX.Element {
  const { chain, table, isTrusted } = props;
  const { progress, fault } = table;
  if (!isTrusted) return <Untrusted />;
  return (
    <div class="dock">
      {fault && (
        <div role="alert">
          <Notice tone="error">{fault}</Notice>
        </div>
      )}
      {!progress && (fault ? <DestinationLink destination={chain.destination} /> : <p>{t("Reading the table…")}</p>)}
      {progress?.isOutdated && <Outdated progress={progress} />}
      {progress && !progress.isOutdated && <Steps chain={chain} progress={progress} />}
    </div>
  );
}

function Outdated({ progress }: { progress: TableProgress }): JSX.Element {
  return (
    <>
      <p class="hint">
        {t("These rows ran with another prompt, model or shared value. With the change, every row runs again.")}
      </p>
      {progress.counts.waiting > 0 && <Decide progress={progress} primary />}
      <Button onClick={() => act({ type: "take-changes" })}>{t("Start over with the change")}</Button>
    </>
  );
}

function Decide({ progress, primary }: { progress: TableProgress; primary: boolean }): JSX.Element {
  return (
    <Button primary={primary} icon="debug-pause" onClick={() => act({ type: "next-row" })}>
      {t("Decide one by one ({0})", countText(progress.counts.waiting))}
    </Button>
  );
}

function Steps({ chain, progress }: { chain: ChainState; progress: TableProgress }): JSX.Element {
  const { destination, blockers } = chain;
  const { counts, estimate, work, chosen, hasRuns } = progress;
  const isPaste = destination?.provider === "paste";
  const canPlay = !work && estimate.rows > 0;
  const play = (): void => (destination ? act({ type: "play" }) : send({ type: "choose-model" }));
  const rows = countText(estimate.rows);
  const pasteLabel = t("Copy and paste the rows ({0})", countText(estimate.rows + counts.waiting));
  const playLabel = hasRuns ? t("Run the rest ({0})", rows) : t("Run the rows ({0})", rows);
  return (
    <>
      {!hasRuns && <ModeChoice chain={chain} />}
      {canPlay && blockers.length > 0 && <p class="hint">{t("The chain cannot run until its errors are fixed.")}</p>}
      {chosen > 0 && (
        <Button primary icon="check-all" onClick={() => act({ type: "approve-chosen" })}>
          {t("Approve the chosen ({0})", countText(chosen))}
        </Button>
      )}
      {chosen === 0 && counts.waiting > 0 && !(isPaste && canPlay) && <Decide progress={progress} primary={!canPlay} />}
      {chosen === 0 && canPlay && (
        <Button primary icon="play" disabled={blockers.length > 0} onClick={play}>
          {destination ? (isPaste ? pasteLabel : playLabel) : t("Choose a model")}
        </Button>
      )}
      <div class="meta spread">
        {destination && <DestinationLink destination={destination} />}
        {canPlay && destination && !isPaste && (
          <span class="meta dotted">
            <span>{tokensText(estimate.tokens.input + estimate.tokens.output, true)}</span>
            {estimate.usd !== undefined && <span>≈{costText(estimate.usd)}</span>}
          </span>
        )}
      </div>
      {hasRuns && !work && (
        <div class="links">
          <LinkButton onClick={() => act({ type: "open-result" })}>{t("Open the result")}</LinkButton>
          <LinkButton onClick={() => act({ type: "write-result" })}>{t("Write it again")}</LinkButton>
          <LinkButton onClick={() => act({ type: "play", fresh: true })}>{t("Run all again…")}</LinkButton>
        </div>
      )}
    </>
  );
}
