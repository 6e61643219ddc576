export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

export function hasLetterOrDigit(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function isCapitalAt(text: string, offset = 0): boolean {
  const letter = text.charAt(offset);
  return letter !== letter.toLowerCase();
}

export function isSmallAt(text: string, offset = 0): boolean {
  const letter = text.charAt(offset);
  return letter !== letter.toUpperCase();
}
