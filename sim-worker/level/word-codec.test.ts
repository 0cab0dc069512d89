import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeWords, encodeWords } from "./word-codec";

test("words of any size come back as they were", () => {
  const words = fc.int32Array({ maxLength: 400, size: "max" });
  fc.assert(
    fc.property(
      words,
      fc.nat(31),
      fc.constantFrom(1, 3, 6, 24),
      fc.boolean(),
      (wide, shift, stride, wholeBytes) => {
        const narrow = wide.map((each) => each >> shift);
        expect(decodeWords(encodeWords(narrow, stride, wholeBytes), narrow.length, stride)).toEqual(
          narrow,
        );
      },
    ),
    { numRuns: 400 },
  );
});

test("a count takes two bits a word, and bytes that are cut off are refused", () => {
  const bytes = encodeWords(
    Int32Array.from({ length: 128 }, (_, at) => at),
    1,
    false,
  );
  expect(bytes.length).toBe(4 + (128 * 2) / 8);
  expect(() => decodeWords(bytes.subarray(0, -4), 128, 1)).toThrow();
});
