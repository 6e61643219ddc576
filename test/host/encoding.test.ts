import { expect, test } from "vitest";
import { decode, encode } from "../../server/src/host/encoding.ts";
import { HEDGED, HEDGED_RU } from "../support/prompts.ts";

const utf16le = (text: string) => Buffer.from(text, "utf16le");
const SAVERS = {
  "UTF-8": (text: string) => Buffer.from(text),
  "UTF-8 with a BOM": (text: string) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": utf16le,
  "UTF-16 LE with a BOM": (text: string) => utf16le(`\ufeff${text}`),
  "UTF-16 BE": (text: string) => utf16le(text).swap16(),
  "UTF-16 BE with a BOM": (text: string) => utf16le(`\ufeff${text}`).swap16(),
};

test.each(Object.entries(SAVERS))("reads %s and writes it back byte for byte", (_, save) => {
  for (const original of [HEDGED, `🚚 ${HEDGED_RU}`, "Проверь", ""]) {
    const { text, encoding } = decode(save(original), "a");
    expect(text).toBe(original);
    expect(encode(text, encoding)).toEqual(save(original));
  }
});

test.each([
  ["Windows-1251", Buffer.from("d0eeebfc20313a20c0f3e4e8f2eef0", "hex")],
  ["Line 2 is not valid UTF-8", Buffer.from("Role 1\nOrder a caf\xe9.", "latin1")],
  ["UTF-32", Buffer.from("fffe000041000000", "hex")],
  ["binary", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ["binary", Buffer.alloc(100)],
  ["damaged", utf16le(`\ufeff${HEDGED}`).subarray(0, -1)],
])("refuses with the words %j", (words, bytes) => {
  expect(() => decode(bytes, "a")).toThrow(words);
});
