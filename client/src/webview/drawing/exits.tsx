import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { DiagramExit } from "#compiler";
import { Icon } from "../parts/icon.tsx";
import { Faults, toneOf } from "./faults.tsx";
import { PlaceButton } from "./place-button.tsx";

/** The handoffs of the role at `from`, under the agents that they lead to. */
export function Exits({ from, exits }: { from: number; exits: DiagramExit[] }): JSX.Element {
  return (
    <ul class="exits" aria-label={t("Handoffs")}>
      {[...new Set(exits.map(({ agent }) => agent))].map((agent) => (
        <Way key={agent} from={from} agent={agent} exits={exits.filter((exit) => exit.agent === agent)} />
      ))}
    </ul>
  );
}

function Way({ from, agent, exits }: { from: number; agent: string; exits: DiagramExit[] }): JSX.Element {
  const to = exits[0]?.to;
  const faults = exits.flatMap((exit) => exit.faults);
  const follow = (): void => document.querySelector<HTMLElement>(`[data-role="${to}"] h2 button`)?.focus();
  return (
    <li class="box" data-tone={toneOf(faults)}>
      <p class="way">
        <Icon name={to === from ? "refresh" : "arrow-right"} />
        {to === undefined || to === from ? (
          <span>{to === from ? t("To itself") : t("To {0}", agent)}</span>
        ) : (
          <button type="button" class="link" title={t("Show in the drawing")} onClick={follow}>
            {t("To {0}", agent)}
          </button>
        )}
      </p>
      {exits.map(({ label, prompt }, index) => (
        <PlaceButton key={`${index} ${label.text}`} place={label.place}>
          <span class="clamped">
            {label.text} <span class="hint">{prompt && `— ${prompt}`}</span>
          </span>
        </PlaceButton>
      ))}
      <Faults faults={faults} />
    </li>
  );
}
