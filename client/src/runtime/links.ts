/** The editor's notifications and input boxes make a live link of `[text](command:…)`, whoever wrote it. */
export function withoutLinks(text: string): string {
  return text.replaceAll("](", "] (");
}
