// The letters of each script, as languages that share one must share the object.
export const LATIN = /[\0-\u024f]/;
export const CYRILLIC = /[\u0400-\u052f]/;
