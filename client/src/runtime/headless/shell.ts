/** A role's name comes from the prompt, and must not become a command when the line is pasted into a shell. */
export function quoted(word: string, platform: NodeJS.Platform = process.platform): string {
  const isPlain = /^[\p{L}\p{N}_./:@-]+$/u.test(word);
  if (platform !== "win32") return isPlain ? word : `'${word.replaceAll("'", "'\\''")}'`;
  // No escape suits both cmd and PowerShell. To PowerShell, @NAME is a variable and a curly mark ends the string.
  return isPlain && !word.startsWith("@") ? word : `"${word.replace(/["“”„`$%]/g, " ")}"`;
}
