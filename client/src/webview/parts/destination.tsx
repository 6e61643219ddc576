// The model and the address that a button will send to. It stands beside that button, and opens the picker.
import { t } from "@vscode/l10n";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Destination } from "../../panel/messages.ts";
import { send } from "../host.ts";
import { Icon } from "./icon.tsx";

export function DestinationLink({ destination }: { destination?: Destination }): JSX.Element {
  return (
    <span class="meta destination">
      <button type="button" class="link" title={t("Choose a model")} onClick={() => send({ type: "choose-model" })}>
        {destination?.label ?? t("Choose a model")}
        <Icon name="chevron-down" />
      </button>
      {destination?.place && <span>{destination.place}</span>}
    </span>
  );
}

/** Where the run on show goes on. Absent while it is at work, since it cannot be moved then. */
export const NextDestination = createContext<Destination | undefined>(undefined);

export function RunDestination(): JSX.Element | null {
  const destination = useContext(NextDestination);
  if (!destination) return null;
  return (
    <div>
      {destination.isUnknown && (
        <p class="hint">{t("Your settings do not give the address that this run used. Choose where it goes on.")}</p>
      )}
      <DestinationLink destination={destination} />
    </div>
  );
}
