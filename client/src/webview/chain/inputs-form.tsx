import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Plan, PlanInput } from "#compiler";
import type { ChainState } from "../../panel/messages.ts";
import { send } from "../host.ts";
import { IconButton } from "../parts/button.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { isKept, toggleKeep } from "../parts/toggles.tsx";

/** Puts the focus where the person has to act: on the first empty input, else on the button that starts the run. */
export function askForInputs(): void {
  const form = document.getElementById("chain-form");
  (form?.querySelector<HTMLElement>(":invalid") ?? form?.querySelector<HTMLElement>("[type=submit]"))?.focus();
}

export function InputsForm({
  chain,
  inputs = chain.plan.inputs,
}: {
  chain: ChainState;
  inputs?: PlanInput[];
}): JSX.Element {
  const { plan, hasSettings } = chain;
  // The extension's copy lags behind the keyboard, so the form keeps its own.
  const [typed, setTyped] = useState(new Map(Object.entries(chain.inputs)));
  const change = (name: string, value: string): void => {
    setTyped(new Map(typed).set(name, value));
    send({ type: "set-input", name, value });
  };
  return (
    <>
      {inputs.map((input) => (
        <InputField
          key={input.name}
          plan={plan}
          input={input}
          canKeep={hasSettings}
          value={typed.get(input.name) ?? input.default ?? ""}
          onText={(value) => change(input.name, value)}
        />
      ))}
    </>
  );
}

interface FieldProps {
  plan: Plan;
  input: PlanInput;
  canKeep: boolean;
  value: string;
  onText(value: string): void;
}

function InputField({ plan, input, canKeep, value, onText }: FieldProps): JSX.Element {
  const id = useId();
  const { name, type, description } = input;
  const common = { id, value, required: true, "aria-describedby": description && `${id}-about` };
  const fill = (from: "file" | "selection") => () => send({ type: "fill-input", name, from });
  return (
    <div class="field">
      <div class="field-head">
        <label for={id}>{name}</label>
        {type === "text" && (
          <>
            <IconButton
              icon="list-selection"
              label={t("Fill {0} from the selected text", name)}
              onClick={fill("selection")}
            />
            <IconButton icon="attach" label={t("Fill {0} from a file", name)} onClick={fill("file")} />
          </>
        )}
        {canKeep && (
          <IconButton
            icon="lock"
            label={t("Keep {0} unchanged", name)}
            pressed={isKept(plan, { input: name })}
            onClick={() => toggleKeep(plan, { input: name })}
          />
        )}
      </div>
      {type === "text" && <TextBox {...common} class="roomy" onText={onText} />}
      {type === "boolean" && (
        <select {...common} onChange={({ currentTarget }) => onText(currentTarget.value)}>
          <option value="" hidden />
          <option value="true">{t("Yes")}</option>
          <option value="false">{t("No")}</option>
        </select>
      )}
      {(type === "number" || type === "date") && (
        <input {...common} type="text" onInput={({ currentTarget }) => onText(currentTarget.value)} />
      )}
      {description && (
        <p class="hint" id={`${id}-about`}>
          {description}
        </p>
      )}
    </div>
  );
}
