import { t } from "@vscode/l10n";
import type { ComponentChildren, JSX } from "preact";
import type { DiagramLabel } from "#compiler";
import { send } from "../host.ts";

interface Props {
  place: number;
  look?: "plain" | "chip" | "link";
  /** Its tooltip. */
  about?: string;
  children: ComponentChildren;
}

/** Opens the place where its words are written. */
export function PlaceButton({ place, look = "plain", about, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={look}
      title={about ?? t("Show in the file")}
      onClick={() => send({ type: "open-place", place })}
    >
      {children}
    </button>
  );
}

export function PlaceChips({ name, labels }: { name: string; labels: DiagramLabel[] }): JSX.Element {
  return (
    <ul class="chips" aria-label={name}>
      {labels.map(({ text, place }, index) => (
        <li key={`${index} ${text}`}>
          <PlaceButton place={place} look="chip">
            {text}
          </PlaceButton>
        </li>
      ))}
    </ul>
  );
}
