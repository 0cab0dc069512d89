import { describe, expect, test } from "vitest";
import { decodeText } from "./decode-text";

const utf16 = (text) => Buffer.from(text, "utf16le");
const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": utf16,
  "UTF-16 BE": (text) => utf16(text).swap16(),
  "UTF-16 LE with a mark": (text) => utf16(`\ufeff${text}`),
  "UTF-16 BE with a mark": (text) => utf16(`\ufeff${text}`).swap16(),
  "Windows-1252": (text) => Buffer.from(text.replace("€", "\x80"), "latin1"),
};

describe.each(Object.entries(ENCODERS))("%s", (_, encode) => {
  test.each([
    ["nothing", ""],
    ["one digit", "8"],
    ["one accented letter", "é"],
    ["one accented letter in a preset", '{"name":"Tür"}'],
    ["a euro sign, which Latin-1 lacks", "5 €"],
    ["only numbers", "0.0,0.5,1\n0.1,1.5,1\n"],
    ["an accent after 300 kB", `${"0,1,2\n".repeat(50_000)}# é`],
    ["the zeros that a crash leaves", `t,é\n0,1\n${"\0".repeat(4000)}`],
  ])("is read back, with %s", (_, text) => expect(decodeText(encode(text))).toBe(text));
});

test("UTF-8 that holds a replacement character is still UTF-8", () => {
  expect(decodeText(Buffer.from("é\ufffd"))).toBe("é\ufffd");
});
