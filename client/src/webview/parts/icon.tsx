import type { JSX } from "preact";
import type { RoleStatus, RunStatus } from "#runtime";

export type Tone = "good" | "busy" | "warning" | "error" | "quiet";

/** Decoration only: the words beside it carry the meaning. */
export function Icon({ name, tone }: { name: string; tone?: Tone }): JSX.Element {
  return <span class={`codicon codicon-${name}`} data-tone={tone} aria-hidden="true" />;
}

// Each status has a shape of its own, so that none depends on colour.
export const STATUS_LOOKS: Record<RoleStatus | RunStatus, [icon: string, tone: Tone]> = {
  pending: ["circle-large", "quiet"],
  running: ["loading", "busy"],
  waiting: ["debug-pause", "warning"],
  done: ["pass-filled", "good"],
  completed: ["pass-filled", "good"],
  failed: ["error", "error"],
  rejected: ["circle-slash", "error"],
  stopped: ["stop-circle", "quiet"],
  cancelled: ["stop-circle", "quiet"],
  interrupted: ["stop-circle", "quiet"],
};

export function StatusIcon({ status }: { status: RoleStatus | RunStatus }): JSX.Element {
  const [name, tone] = STATUS_LOOKS[status];
  return <Icon name={name} tone={tone} />;
}
