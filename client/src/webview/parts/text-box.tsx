import type { JSX, TextareaHTMLAttributes } from "preact";

type Props = Omit<TextareaHTMLAttributes, "onInput"> & { onText(text: string): void };

/** Grows with its text. Enter makes a new line, and Ctrl+Enter sends the form. */
export function TextBox({ onText, ...attributes }: Props): JSX.Element {
  return (
    <textarea
      {...attributes}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
      }}
    />
  );
}

export function onSubmit(action: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}
