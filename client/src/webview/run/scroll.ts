/** `part` picks what must be in view, in a card that may be taller than the panel. */
export function scrollToStep(id: string, takeFocus: boolean, part = ".gate"): void {
  const step = document.getElementById(id);
  const inner = step?.querySelector<HTMLElement>(part);
  step?.scrollIntoView({ block: id === "answer" ? "start" : "nearest" });
  inner?.scrollIntoView({ block: "nearest" });
  if (!takeFocus || !step) return;
  // The box and not its first button, so that a second Enter approves nothing unseen.
  const target = inner ?? step;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}
