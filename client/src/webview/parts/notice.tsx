import type { ComponentChildren, JSX } from "preact";
import { Icon, type Tone } from "./icon.tsx";

const ICONS: Partial<Record<Tone, string>> = { warning: "warning", error: "error" };

interface NoticeProps {
  tone: Tone;
  icon?: string;
  children: ComponentChildren;
}

export function Notice({ tone, icon, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice" data-tone={tone}>
      <Icon name={icon ?? ICONS[tone] ?? "info"} tone={tone} />
      <div>{children}</div>
    </div>
  );
}
