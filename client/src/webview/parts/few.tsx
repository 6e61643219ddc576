import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LinkButton } from "./button.tsx";

const FEW = 3;

/** The first items of a long list until the person asks for the rest, so that what follows it stays in view. */
export function Few({ children }: { children: JSX.Element[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  if (isOpen || children.length <= FEW + 1) return <>{children}</>;
  return (
    <>
      {children.slice(0, FEW)}
      <LinkButton onClick={() => setOpen(true)}>{t("Show {0} more", children.length - FEW)}</LinkButton>
    </>
  );
}
