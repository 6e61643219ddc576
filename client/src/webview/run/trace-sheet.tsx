// One value's path through the roles.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ChainState, Trace, TraceStop } from "../../panel/messages.ts";
import { keptName } from "../../panel/wording.ts";
import { send } from "../host.ts";
import { IconButton } from "../parts/button.tsx";
import { Icon, type Tone } from "../parts/icon.tsx";
import { RoleLink } from "../parts/step.tsx";
import { ApprovalToggle, isKept, toggleKeep } from "../parts/toggles.tsx";

const LOOKS: Record<TraceStop["fate"], [icon: string, tone: Tone]> = {
  source: ["circle-filled", "busy"],
  kept: ["check", "good"],
  changed: ["warning", "warning"],
  lost: ["warning", "warning"],
  unmentioned: ["dash", "quiet"],
  vanished: ["close", "quiet"],
};

function fateText({ fate, text = "" }: TraceStop): string {
  return {
    source: text,
    kept: text,
    changed: t("Changed to {0}", text),
    lost: t("Lost here"),
    unmentioned: t("Not mentioned"),
    vanished: t("Not mentioned from here on"),
  }[fate];
}

export function TraceSheet({ trace, chain: { plan, hasSettings } }: { trace: Trace; chain: ChainState }): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    sheet.current?.focus();
    return () => void (opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  const close = (): void => send({ type: "trace" });
  const title = t("The path of {0}", keptName(trace.source));
  return (
    <section
      ref={sheet}
      class="dock trace"
      tabIndex={-1}
      aria-label={title}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div class="step-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("Close")} onClick={close} />
      </div>
      <ol>
        {trace.stops.map((stop) => {
          const [icon, tone] = LOOKS[stop.fate];
          const planned = plan.roles.find(({ name }) => name === stop.role);
          return (
            <li key={stop.role ?? ""} data-tone={tone}>
              <Icon name={icon} tone={tone} />
              <div>
                <div class="hint">{stop.role ? <RoleLink role={stop.role} /> : t("Inputs")}</div>
                {fateText(stop)}
              </div>
              {hasSettings && planned && <ApprovalToggle role={planned} />}
            </li>
          );
        })}
      </ol>
      {hasSettings && (
        <label class="check">
          <input type="checkbox" checked={isKept(plan, trace.source)} onChange={() => toggleKeep(plan, trace.source)} />
          {t("Keep it: pause a run if this value changes")}
        </label>
      )}
    </section>
  );
}
