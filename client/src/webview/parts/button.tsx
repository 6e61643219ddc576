import { t } from "@vscode/l10n";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { send } from "../host.ts";
import { Icon } from "./icon.tsx";

interface ButtonProps {
  children: ComponentChildren;
  icon?: string;
  primary?: boolean;
  disabled?: boolean;
  /** Without it the button submits its form. */
  onClick?(): void;
}

export function Button({ children, icon, primary, disabled, onClick }: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={primary ? "button primary" : "button"}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface LinkProps {
  children: ComponentChildren;
  title?: string;
  /** For a link that unfolds something. */
  expanded?: boolean;
  onClick(): void;
}

export function LinkButton({ children, title, expanded, onClick }: LinkProps): JSX.Element {
  return (
    <button type="button" class="link" title={title} aria-expanded={expanded} onClick={onClick}>
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" title={label} aria-label={label} aria-pressed={pressed} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

const CONFIRMATION_MS = 2000;

interface CopyProps {
  text: string;
  label: string;
  primary?: boolean;
  onCopied?(): void;
}

export function CopyButton({ text, label, primary, onCopied }: CopyProps): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), CONFIRMATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = (): void => {
    send({ type: "copy", text });
    setCopied(true);
    onCopied?.();
  };
  return (
    <Button icon={isCopied ? "check" : "copy"} primary={primary} onClick={copy}>
      <span aria-live="polite">{isCopied ? t("Copied") : label}</span>
    </Button>
  );
}
