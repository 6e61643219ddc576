import iconv from "iconv-lite";
import { expect, test, vi } from "vitest";
import { decode, encode } from "../../server/src/host/encoding.ts";
import { HEDGED, HEDGED_RU } from "../support/prompts.ts";

const utf16le = (text: string) => Buffer.from(text, "utf16le");
const SAVERS = {
  "UTF-8": (text: string) => Buffer.from(text),
  "UTF-8 with a BOM": (text: string) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": utf16le,
  "UTF-16 LE with a BOM": (text: string) => utf16le(`\ufeff${text}`),
  "UTF-32 with a BOM": (text: string) => Buffer.from(iconv.encode(`\ufeff${text}`, "utf-32le")),
  "UTF-16 BE": (text: string) => utf16le(text).swap16(),
  "UTF-16 BE with a BOM": (text: string) => utf16le(`\ufeff${text}`).swap16(),
};

test.each(Object.entries(SAVERS))("reads %s and writes it back byte for byte", (_, save) => {
  for (const original of [HEDGED, `🚚 ${HEDGED_RU}`, "Проверь суммы", ""]) {
    const { text, encoding } = decode(save(original), "a");
    expect(text).toBe(original);
    expect(encode(text, encoding)).toEqual(save(original));
  }
});

test.each([
  ["windows-1251", "d0eeebfc20313a20c0f3e4e8f2eef0", "Роль 1: Аудитор"],
  ["windows-1252", "4f72646572206120636166e92e", "Order a café."],
])("detects %s, says so, and writes it back byte for byte", (name, hex, expected) => {
  const onDetected = vi.fn();
  const { text, encoding } = decode(Buffer.from(hex, "hex"), "a", { onDetected });
  expect(text).toBe(expected);
  expect(onDetected.mock.calls).toEqual([["a", name]]);
  expect(encode(text, encoding).toString("hex")).toBe(hex);
});

test.each([
  ["windows-1251", `${HEDGED}\nThe customer is Иванов.`],
  ["windows-1251", `Order;Customer;Note\r\n${"17;Smith;The parcel came late\r\n".repeat(50)}18;Пётр;Broken`],
  ["windows-1252", `${HEDGED}\nA informação foi créée à Hyvinkää: þýðing, “Größe”.`],
  ["windows-1252", "It’s “fine” — really… €5"],
  ["ibm866", "Номер;Заявка;Вес\r\n1;В Казань;12"],
  ["ibm866", "Order;Name\n1;Smith came late\n2;Смирнова Анна"],
  ["windows-1251", "«200 000» И «200 ТЫС. РУБ.» — ОДНА СУММА"],
])("tells %s from the other code pages", (name, text) => {
  expect(decode(Buffer.from(iconv.encode(text, name)), "a")).toMatchObject({ text, encoding: { name } });
});

test("a named encoding overrules detection, and leaves Unicode alone", () => {
  expect(decode(Buffer.from("f2cfccd82031", "hex"), "a", { encoding: "koi8-r" }).text).toBe("Роль 1");
  for (const save of Object.values(SAVERS))
    expect(decode(save(HEDGED_RU), "a", { encoding: "koi8-r" }).text).toBe(HEDGED_RU);
  expect(() => decode(Buffer.alloc(100), "a", { encoding: "koi8-r" })).toThrow("binary");
});

test.each([
  ["damaged", Buffer.from(`${HEDGED_RU}я`).subarray(0, -1)],
  ["binary", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ["binary", Buffer.alloc(100)],
  ["damaged", utf16le(`\ufeff${HEDGED}`).subarray(0, -1)],
])("refuses with the words %j", (words, bytes) => {
  expect(() => decode(bytes, "a")).toThrow(words);
});
