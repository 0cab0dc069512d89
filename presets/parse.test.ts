import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../common/input-error";
import { MAX_FILE_BYTES } from "../common/limits";
import { parsePreset } from "./parse";

const read = (content) => parsePreset(content, "chase.json").preset;
const v1 = (rest) => `{"version": 1, ${rest}}`;
const scenario = (rest) => v1(`"scenarios": [{${rest}}]`);
const STILL = '"target": {"kind": "keys", "keys": [{"t": 0, "position": [0, 0, 0]}]}';

test("only the version is required", () => {
  expect(read('{"version": 1}')).toMatchObject({
    timestep: { mode: "fixed", hz: 60, maxFrameDt: 0.25 },
    follow: {
      law: "spring",
      solver: "exact",
      targetSampling: "linear",
      stiffness: 64,
      dampingRatio: 1,
      maxSpeed: null,
    },
    framing: { offset: [0, 0, 0] },
    scenarios: [{ name: "step", target: { keys: [{ t: 0, position: [10, 0, 0] }] } }],
  });
});

describe("a file as people save it", () => {
  const text =
    '{\r\n  // Crane\r\n  "version": 1, /* kept */\r\n  "name": "Caméra – “A”",\r\n}\r\n';
  const utf16 = (content) => Buffer.from(content, "utf16le");
  const windows1252 = text.replace("–", "\x96").replace("“", "\x93").replace("”", "\x94");

  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16 LE", utf16(`\ufeff${text}`)],
    ["UTF-16 BE", utf16(`\ufeff${text}`).swap16()],
    ["UTF-16 LE with no mark", utf16(text)],
    ["UTF-16 BE with no mark", utf16(text).swap16()],
    ["Windows-1252", Buffer.from(windows1252, "latin1")],
  ])("opens in %s, with comments, CRLF and a trailing comma", (_, bytes) => {
    expect(parsePreset(bytes, "a.json")).toMatchObject({
      preset: { name: "Caméra – “A”" },
    });
  });
});

test.each(
  [
    [
      '{\n "version": 1,\n "follow": {\n  "stiffness": -4 } }',
      "chase.json:4:16 follow.stiffness must be above 0, got -4",
    ],
    [v1('"follow": {"stiffness": [1, 0, 1]}'), "1:44 follow.stiffness[1] must be above 0, got 0"],
    [
      v1('"follow": {"stiffness": [1, 2]}'),
      "follow.stiffness must be three numbers, [x, y, z], got [1, 2]",
    ],
    [v1('"follow": {"stiffness": "64"}'), 'must be a number, or three as [x, y, z], got "64"'],
    [
      v1('"follow": {"maxSpeed": 1e999}'),
      "follow.maxSpeed must be from 0.000001 to 1e9, got 1e999",
    ],
    [v1('"timestep": {"hz": 0.5}'), "timestep.hz must be from 1 to 10000, got 0.5"],
    [
      v1('"timestep": {"mode": "Fixed"}'),
      'timestep.mode must be one of "fixed", "frame", got "Fixed"',
    ],
    [
      v1('"follow": {"stifness": 3}'),
      '1:27 follow.stifness is not a known key; did you mean "stiffness"?',
    ],
    [v1('"follow": {"damping": 3}'), 'did you mean "dampingRatio"?'],
    [v1('"follow": {"max_speed": 3}'), 'did you mean "maxSpeed"?'],
    [v1('"__proto__": {}'), "__proto__ is not a known key"],
    [v1('"follow": null'), "follow must be an object in { }, got null"],
    [v1('"name": "a", "name": "b"'), '1:29 "name" is given twice'],
    [v1('"extensions": [1]'), "extensions must be an object in { }"],
    [scenario('"name": "a"'), "scenarios[0].target is missing"],
    [scenario('"target": {"kind": "orbit"}'), 'scenarios[0].target.kind must be one of "keys"'],
    [scenario('"target": {"kind": "keys", "keys": []}'), "keys must hold at least one key"],
    [scenario(`"duration": 1e9, ${STILL}`), "duration must be from 0.001 to 14400, got 1e9"],
    [
      v1(`"scenarios": [{"name": "a", ${STILL}}, {"name": "a", ${STILL}}]`),
      "scenarios[1].name must differ",
    ],
    [
      scenario(
        '"target": {"kind": "keys", "keys": [{"t": 2, "position": [0,0,0]}, {"t": 1, "position": [0,0,0]}]}',
      ),
      "keys[1].t must not be before the key above it (2 s), got 1",
    ],
    ['{"version": 3, "novelty": true}', "version 3 is newer than this Camfeel"],
    ['{"version": "1"}', 'version must be the number 1 or 2, got "1"'],
    ['{"name": "a"}', "version is missing"],
    ["[1]", "a preset is an object"],
    ["  ", "chase.json is empty"],
    ['{"version": 1, "follow": {', "ends too early"],
    ['{"version": 1\n "name": "a"}', 'chase.json:2:2 "name" needs a comma before it'],
    ["{'version': 1}", 'straight "double quotes"'],
    [v1('"follow": {"stiffness": NaN}'), "NaN cannot be read"],
    ["\x89PNG\x1a\0\0", "is not text"],
    [v1(`"extensions": ${"[".repeat(1e6)}`), "nests deeper than 64 levels"],
  ].map((row) => row.reverse()),
)("refuses with: %s", (message, text) => {
  expect(() => read(text)).toThrow(message);
});

test("a file over the size limit is refused unread", () => {
  expect(() => read(new Uint8Array(MAX_FILE_BYTES + 1))).toThrow("over the limit of 256 MiB");
});

test("a cut or damaged file gives a preset or a message, never a crash", () => {
  const whole = Buffer.from(v1(`"follow": {"stiffness": [1, 2, 3]}, "scenarios": [{${STILL}}]`));
  const place = fc.nat(whole.length - 1);
  fc.assert(
    fc.property(place, fc.nat(255), fc.option(place), (index, byte, cut) => {
      const bytes = Buffer.from(whole).fill(byte, index, index + 1);
      try {
        expect(read(bytes.subarray(0, cut === null || index % 2 ? undefined : cut)).version).toBe(
          2,
        );
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^chase\.json/);
      }
    }),
    { numRuns: 2000 },
  );
});
