import { readFileSync } from "node:fs";
import fc from "fast-check";
import { produce } from "immer";
import { createScanner } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { parsePreset } from "./parse";
import { serializePreset } from "./serialize";

const read = (text) => parsePreset(text, "a.json").preset;
const values = (text) => ({ ...read(text), comments: undefined });

/** Saves after an edit, and checks that the file opens and that a second save changes nothing. */
function save(text, edit = () => {}) {
  const edited = produce(read(text), (draft) => void edit(draft));
  const saved = serializePreset(edited);
  expect(values(saved)).toEqual(values(serializePreset({ ...edited, comments: undefined })));
  expect(serializePreset(read(saved))).toBe(saved);
  return saved;
}

const gone = (path) => `// This was about ${path}, which was removed or replaced:`;
const lines = (text) => text.replace(/^ +/gm, "");

test("comments stay where they were written, and a changed value keeps its own", () => {
  const saved = save(
    `// Chase camera\r\n\r\n/* Second\r\n * paragraph */\r\n{ // opens\r\n"version": 1,
    "follow": { // the feel
      // Agreed on Monday.
      "stiffness": 50, // not above 80
      "dampingRatio": /* between */ 1 /* one */, /* two */
      // "maxLag": 3,
    },
    "framing": { "offset": [0, /* head */ 2, 5 /* back */] },
    } // closes\n// The end`,
    (preset) => (preset.follow.stiffness = 77),
  );
  expect(saved).toMatch(/^\/\/ Chase camera\n\n\/\* Second\n \* paragraph \*\/\n\{ \/\/ opens\n/);
  expect(saved).toContain('  "follow": { // the feel\n');
  expect(saved).toContain('    // Agreed on Monday.\n    "stiffness": 77, // not above 80\n');
  expect(saved).toContain('    /* between */\n    "dampingRatio": 1, /* one */ /* two */\n');
  expect(saved).toContain('    // "maxLag": 3,\n  },\n');
  expect(lines(saved)).toContain('"offset": [\n0,\n/* head */\n2,\n5 /* back */\n]');
  expect(saved).toMatch(/\n\} \/\/ closes\n\/\/ The end\n$/);
});

test("comments in extensions are kept, with every digit and odd key", () => {
  const saved = save(`{"version": 1, "extensions": { // ours
    "id": 9007199254740993, // build
    "__proto__": [1.50, /* second */ {"2": [/* none */]}], "e": {} }}`);
  expect(lines(saved)).toContain(
    '"extensions": { // ours\n"id": 9007199254740993, // build\n"__proto__": [\n1.50,\n/* second */\n{\n"2": [ /* none */\n]\n}\n],\n"e": {}\n}\n}\n',
  );
});

test("a value that another law reads is written if it has a comment", () => {
  const saved = save('{"version": 1, "follow": {"factor": 0.1 // for lerp\n}}');
  expect(saved).toContain('"factor": 0.1, // for lerp');
});

test("a recording's column is broken only at its comment, and one commented out stays whole", () => {
  const column = Array.from({ length: 2000 }, (_, index) => index);
  const saved = save(`{"version": 1, "scenarios": [{"target": {"kind": "recording",
    // "yaw": [${column}],
    "t": [${column}], "y": [${column}], "z": [${column}],
    "x": [0, 1, 2, // glitch\n${column.slice(3)}] }}]}`);
  expect(saved).toContain(`// "yaw": [${column}],\n`);
  expect(lines(saved)).toContain(`"x": [\n0,1,\n2, // glitch\n${column.slice(3)}\n]`);
});

test("comments inside three numbers go above the one that replaces them", () => {
  const saved = save(
    '{"version": 1, "follow": {"stiffness": [ // by axis\n9, 4 /* up */, 9]}}',
    (preset) => (preset.follow.stiffness = 9),
  );
  expect(lines(saved)).toContain(
    `// by axis\n${gone("follow.stiffness[1]")}\n/* up */\n"stiffness": 9,`,
  );
});

describe("a scenario's comments", () => {
  const text = `{"version": 1, "scenarios": [
    {"name": "run", "target": {"kind": "circle"}},
    // The gap.
    {"name": "a\\n*/ b", "duration": 4, // long enough
     "target": {"kind": "jump"}}]}`;
  const owned = (name, duration) =>
    `// The gap.\n{\n"name": ${JSON.stringify(name)},\n"duration": ${duration}, // long enough`;

  test("follow it when it is moved and changed", () => {
    const saved = save(text, ({ scenarios }) => {
      Object.assign(scenarios.reverse()[0], { duration: 9, target: { kind: "circle" } });
    });
    expect(lines(saved)).toContain(`"scenarios": [\n${owned("a\n*/ b", 9)}`);
  });

  test("follow it when it is renamed and the one before it is removed", () => {
    const saved = save(text, ({ scenarios }) => {
      scenarios.shift();
      scenarios[0].name = "leap";
    });
    expect(lines(saved)).toContain(owned("leap", 4));
  });

  test("say whose they were when another takes its place", () => {
    const saved = save(text, ({ scenarios }) => (scenarios[1] = { ...scenarios[0], name: "new" }));
    const path = 'scenarios["a\\n*/ b"]';
    expect(lines(saved)).toContain(
      `}\n${gone(path)}\n// The gap.\n${gone(`${path}.duration`)}\n// long enough\n]`,
    );
  });
});

describe("a rail point's comment", () => {
  const text = `{"version": 1, "rail": {"points": [
    {"position": [0, 0, 0]}, {"position": [10, 0, 0]},
    {"position": [20, 0, 0]}, // the door
    {"position": [30, 0, 0]}, {"position": [0, 0, 0]}]}}`;
  const at = (x) => ({ position: [x, 0, 0] });
  const withPoints = (xs) => save(text, ({ rail }) => (rail.points = xs.map(at)));

  test.each([
    ["an earlier point is removed", [0, 20, 30, 0], 20],
    ["the rail is reversed", [0, 30, 20, 10, 0], 20],
    ["it is moved", [0, 10, 29, 30, 0], 29],
    ["it is moved and a point is added before it", [0, 10, 15, 21, 30, 0], 21],
    ["it is moved and its neighbour is removed", [0, 21, 30, 0], 21],
    ["the whole rail is moved", [7, 17, 27, 37, 7], 27],
  ])("stays with it when %s", (_, xs, x) => {
    expect(withPoints(xs)).toContain(`{ "position": [${x}, 0, 0] }, // the door`);
  });

  test.each([
    ["it is removed", [0, 10, 30, 0]],
    ["it is removed and its neighbour is moved", [0, 10, 31, 0]],
    ["it is removed and a point is added elsewhere", [0, 5, 10, 30, 0]],
    ["another rail is imported", [1, 19, 50]],
  ])("says whose it was when %s", (_, xs) => {
    expect(lines(withPoints(xs))).toContain(`}\n${gone("rail.points[2]")}\n// the door\n]`);
  });

  test("outlives the rail", () => {
    const saved = save(text, (preset) => delete preset.rail);
    expect(saved).toContain(`  ${gone("rail.points[2]")}\n  // the door\n}\n`);
  });
});

test("a key keeps its comment when a new time puts it later in the list", () => {
  const saved = save(
    `{"version": 1, "scenarios": [{"target": {"kind": "keys", "keys": [
      {"t": 0, "position": [1, 0, 0]}, // ledge
      {"t": 1, "position": [2, 0, 0]}]}}]}`,
    ({ scenarios: [{ target }] }) => (target.keys.reverse()[1].t = 5),
  );
  expect(saved).toContain('{ "t": 5, "position": [1, 0, 0] } // ledge');
});

test("any comments between any tokens of a full preset are each saved once, whatever is removed", () => {
  const json = readFileSync("presets/compatibility/version-1.json", "utf8");
  const scanner = createScanner(json, true);
  const tokens = [];
  while (scanner.getPosition() < json.length) {
    scanner.scan();
    tokens.push(json.slice(scanner.getTokenOffset(), scanner.getPosition()));
  }
  const odd = fc.constantFrom("", '"', "/*", "//", "\\", "$& $'", "},]", "\u2028 🎥", "\t*");
  const shapes = fc.constantFrom(
    (text) => `// ${text} */\n`,
    (text) => `\r\n  // ${text}\r\n\r\n`,
    (text) => `/* ${text} */`,
    (text) => `\r\t/* ${text}\r\n\n\t   more\n*/ `,
  );
  const spot = fc.oneof(fc.nat(tokens.length), fc.nat(12), fc.constant(tokens.length));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(spot, shapes, odd), { minLength: 60, maxLength: 300 }),
      fc.boolean(),
      (comments, isCut) => {
        const parts = [...tokens, ""];
        comments.forEach(
          ([at, shape, text], id) => (parts[at] = shape(`<${id}>${text}.`) + parts[at]),
        );
        const saved = save(parts.join(""), (preset) => {
          if (!isCut) return;
          preset.scenarios = preset.scenarios.slice(1, 3).reverse();
          preset.rail.points.shift();
          delete preset.extensions;
        });
        comments.forEach(([, , text], id) =>
          expect(saved.split(`<${id}>${text}.`)).toHaveLength(2),
        );
        expect(saved.includes("was removed or replaced") && !isCut).toBe(false);
      },
    ),
    { seed: 15, numRuns: 30 },
  );
});
