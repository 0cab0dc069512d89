import { describe, expect, test } from "vitest";
import { importText, recordingOf } from "../../tests/support/imports";
import { expectNear } from "../../tests/support/near";

/** Two seconds at 50 Hz. `row` is given the time, the metres gone at 5 m/s, and the frame. */
const log = (head, row, count = 101) =>
  head +
  Array.from({ length: count }, (_, at) => `${row((at / 50).toFixed(2), at / 10, at)}\n`).join("");

const assumed = (report, option) => report.assumptions.find((each) => each.option === option);

async function expectRun(text, options = {}) {
  const report = await importText(text, options);
  expect([report.problem, report.kind]).toEqual([undefined, "motion"]);
  expectNear([report.items[0].duration, report.items[0].length], [2, 10], 1e-6);
  return report;
}

describe("px", () => {
  test.each([
    ["t,px,py,pz", {}],
    ["t,px,py,pz", { columns: ["t", "px", "py", "pz"] }],
    ["t,player_px,player_py,player_pz", {}],
    ["t,PX [m],PY [m],PZ [m]", {}],
  ])("is an axis in %s, with %j", (header, options) =>
    expectRun(
      log(`${header}\n`, (t, x) => `${t},${x},1,0`),
      options,
    ),
  );

  test.each(["t,x_px,y_px", "t,x (px),y (px)"])("is a unit in %s", (header) =>
    expectRun(log(`${header}\n`, (t, x) => `${t},${100 * x},1`)),
  );
});

test.each([
  ["t,LocationInWorld.X,LocationInWorld.Y", 1],
  ["t,x in cm,y in cm", 100],
  ["t,x_in,y_in", 1 / 0.0254],
  ["t,pos_in_x,pos_in_y", 1 / 0.0254],
])("the word in, in %s, makes a metre %d units", (header, perMetre) =>
  expectRun(log(`${header}\n`, (t, x) => `${t},${perMetre * x},1`)),
);

test.each([
  ["FrameStartTime", (t) => t],
  ["Time at end of frame", (t) => t],
  ["Time (frames)", (_, at) => at],
])("%s counts frames only if it goes in whole steps", (name, time) =>
  expectRun(
    log(`${name},x,y\n`, (t, x, at) => `${time(t, at)},${x},1`),
    { rate: 50 },
  ),
);

describe("a grounded column", () => {
  test.each([
    ["t,x,y,grounded\n", (t, x, is) => `${t},${x},1,${Number(is)}`],
    ["t,x,y,isGrounded\n", (t, x, is) => `${t},${x},1,${is ? "True" : "False"}`],
    ["t;x;y;is_on_floor\n", (t, x, is) => `${t};${x};1; ${is}`],
    ["", (t, x, is) => `t=${t} x=${x} y=1 grounded=${is ? "True" : "False"}`],
  ])("may hold numbers or words: %#", async (header, row) => {
    const report = await expectRun(log(header, (t, x, at) => row(t, x, at % 3 > 0)));
    expect([...recordingOf(report).grounded.slice(0, 4)]).toEqual([0, 1, 1, 0]);
  });

  test("keeps its last value through an empty cell, and says so", async () => {
    const row = (t, x, at) => `${t},${x},1,${at === 50 ? "" : 0}`;
    const report = await expectRun(log("t,x,y,grounded\n", row));
    expect(recordingOf(report).grounded[50]).toBe(0);
    expect(report.notes.join()).toMatch(/grounded is not a number/);
  });
});

test.each(["yaw", "qx,qy,qz,qw"])("an empty %s is no rotation", async (names) => {
  const report = await expectRun(log(`t,x,y,${names}\n`, (t, x) => `${t},${x},1,`));
  expect(recordingOf(report).yaw).toBeUndefined();
  expect(report.notes.join()).toMatch(/has no numbers, so it is not used/);
});

describe("a column of time steps", () => {
  test.each([
    ["frame,deltaTime,x,y,z", (_, x, at) => `${at},0.02,${x},0,0`],
    ["dt,x,y,z", (_, x, at) => `${at ? 0.02 : 0},${x},0,0`],
    ["FrameTime,PosX,PosY,PosZ", (_, x, at) => `${at % 2 ? 15 : 25},${x},0,0`],
    ["DeltaSeconds,name,x,y,z", (_, x) => `0.02,ann,${x},0,0\n0.02,bo,0,0,${x}`],
  ])("is added up in %s", async (header, row) => {
    expect((await expectRun(log(`${header}\n`, row))).notes.join()).toMatch(/added up/);
  });

  test("is added up when it is chosen", () =>
    expectRun(
      log("t,deltaTime,x,y,z\n", (_, x, at) => `${at},0.02,${x},0,0`),
      { columns: ["deltaTime", "x", "y", "z"] },
    ));

  test("gives way to a clock", () => expectRun(log("dt,t,x,y,z\n", (t, x) => `0.5,${t},${x},0,0`)));

  test("is a clock if it keeps rising", () =>
    expectRun(log("FrameTime,x,y,z\n", (t, x) => `${t},${x},0,0`)));
});

describe("a log with no header", () => {
  test.each([
    (t, x, at) => `${at},${t},${x},1,0`,
    (t, x, at) => `${at} ${t} (${x.toFixed(2)}, 1.00, 0.00)`,
  ])("may count its frames before the time: %#", async (row) => {
    expect((await expectRun(log("", row))).notes.join()).toMatch(/Column 1 is not used/);
  });

  test("says which columns are left over", async () => {
    const { notes } = await expectRun(log("", (t, x) => `${t},${x},1,0,7,8`));
    expect(notes.join()).toMatch(/Columns 5, 6 are not used.*--columns/);
  });

  test("of four columns says that its time may be a counter", async () => {
    const text = log("", (t, x, at) => `${at},${t},${x},1`);
    expect((await importText(text)).notes.join()).toMatch(/--columns 2,3,4,-/);
    await expectRun(text, { columns: ["2", "3", "4", "-"] });
  });
});

describe("units", () => {
  test("a few rows far apart are in seconds", async () => {
    const { items } = await importText("t,x,y,z\n0,0,0,0\n5,10,0,0\n10,10,0,10\n");
    expect(items[0].duration).toBe(10);
  });

  test.each([
    ["t,x,y,z\n0,0,0,0\n5,0.1,0,0\n10,0.2,0,0\n", /lasts only.*--time-unit/, { timeUnit: "s" }],
    [
      log("t,x,y\n", (t, x) => `${t},${100 * x},1`),
      /500 m\/s.*centimetres or pixels/,
      { lengthUnit: "cm" },
    ],
    [log("t,x,y\n", (_, x, at) => `${20 * at},${100 * x},1`), /500 m\/s/, { lengthUnit: "px" }],
    [
      log("t,x,y\n", (_, x, at) => `${at},${x / 20},1`),
      /0.005 m\/s.*--time-unit/,
      { timeUnit: "ms" },
    ],
  ])("an unlikely log is questioned until its unit is given: %#", async (text, note, cure) => {
    expect((await importText(text)).notes.join()).toMatch(note);
    expect((await importText(text, cure)).notes).toEqual([]);
  });

  test("Location.X with Yaw is Unreal's", () =>
    expectRun(
      log(
        "Time,Location.X,Location.Y,Location.Z,Pitch,Yaw,Roll\n",
        (t, x) => `${t},${100 * x},0,90,0,45,0`,
      ),
    ));
});

describe("vectors in brackets", () => {
  const BANNER =
    "Godot Engine v4.2.1.stable.official - https://godotengine.org\nVulkan API 1.3.260 - Forward+\n\n";
  const padded = (t, x) => `${t} (0.00, 1.00, ${x.toFixed(2)})`;

  test.each([
    ["Godot log", log(BANNER, padded), 10, /from Godot/],
    ["Godot log", log(BANNER, (t, x) => `${t}, (0, 1, ${x})`), 10, /from Godot/],
    ["Godot log", log("", (t, x) => `${t} (0, 1, ${x})`), 10, /Unity.*--handedness left/],
    ["Unity log", log("", padded), -10, /Godot.*--handedness right/],
  ])("are a %s: %#", async (format, text, z, reason) => {
    const report = await expectRun(text);
    expect([report.format, recordingOf(report).z.at(-1)]).toEqual([format, z]);
    expect(assumed(report, "handedness").reason).toMatch(reason);
  });

  test("of two numbers from Godot are pixels, with Y down", async () => {
    const report = await expectRun(log(BANNER, (t, _, at) => `${t} (0, ${10 * at})`));
    expect(recordingOf(report).y.at(-1)).toBe(-10);
  });
});

describe("a console log", () => {
  const STACK = "\nUnityEngine.Debug:Log (object)\nLogger:Update () (at Assets/Logger.cs:12)\n";
  const unreal = (t, at) =>
    `[2024.03.01-12.00.0${t.replace(".", ":")}0][${String(at).padStart(3)}]LogTemp: Warning: `;
  const vector = (x) => `X=${(100 * x).toFixed(3)} Y=0.000 Z=90.150`;
  const START = "[2024.03.01-11.59.00:000][  0]LogInit: Loaded 3 of 9 in 0.5 s\n".repeat(900);

  test.each([
    ["motion log", "", (t, x) => `t=${t} x=${x} y=1.00 z=0.00`],
    ["motion log", "", (t, x) => `Time: ${t}, X: ${x}, Y: 1.00, Z: 0.00`],
    ["motion log", "", (t, x) => `t=${t} x=${x} y=1 z=0`.replaceAll(".", ",")],
    [
      "motion log",
      "",
      (_, x, at) => `[game] t=${20 * at}ms state=${at % 9 ? "Run" : "Hop"} pos=${x},1,0`,
    ],
    ["motion log", "", (t, x) => `Player t=${t} x=${x} y=0\nCamera t=${t} x=0 y=${x / 2}`],
    ["Unity log", "", (t, x) => `t=${t} pos=(${x.toFixed(2)}, 1.00, 0.00)${STACK}`],
    ["Unity log", `x,y,z,t${STACK}`, (t, x) => `${x},1,0,${t}${STACK}`],
    ["Unreal log", START, (t, x, at) => `${unreal(t, at)}${vector(x)}`],
    [
      "Unreal log",
      "",
      (t, x, at) => `${unreal("0.00", at)}Time=${t} Location: ${vector(x)} P=0 Y=9 R=0`,
    ],
    ["Unreal log", "", (t, x) => `LogTemp: ${t} ${vector(x)}`],
  ])("is read as a %s: %#", async (format, head, row) => {
    expect((await expectRun(log(head, row))).format).toBe(format);
  });

  test("names the lines that it leaves out", async () => {
    const row = (t, x, at) =>
      at === 3 ? `Hit for 5${STACK}` : `t=${t} x=${at === 5 ? NaN : x} y=1${STACK}`;
    expect((await expectRun(log("", row))).notes).toEqual([
      "Left out 1 line of another form, such as line 13: Hit for 5",
      "Left out 1 row where x is not a number, on line 21.",
    ]);
  });

  test.each([
    [() => `Hit for 5${STACK}`, /log.csv:1 .*"Hit for 5".*"t=0.0167 x=1.5 y=0 z=2"/],
    [
      (t, x) => `${t},${x.toFixed(2)},1,0`.replaceAll(".", ",") + STACK,
      /commas both in and between/,
    ],
    [(t, x) => `t${t}x${x}`, /should look like.*not "t\d/],
  ])("that cannot be read is refused with its line and the form needed: %#", async (row, cause) => {
    expect((await importText(log("", row))).problem).toMatch(cause);
  });
});

describe("frame times", () => {
  const HEADER =
    "EVENTS,FrameTime,GameThreadTime,RenderThreadTime,GPUTime,View/PosX,View/PosY,View/PosZ\n";
  const profile = log(HEADER, (_, x, at) => `,20,${5 + (at % 3)},4,8,${100 * x},0,90`);
  const PRESENTMON = "Application,ProcessID,SwapChainAddress,CPUStartTime";

  test.each([
    ["an Unreal profile with a view", profile],
    ["one with a footer", `${profile}${HEADER}[HasHeaderRowAtEnd],1,[platform],Windows\n`],
    ["timestamps that start late", log("", (t) => (3 + Number(t)).toFixed(5))],
    ["five of them", log("", (t) => (3 + Number(t)).toFixed(5), 5)],
    [
      "PresentMon's busy and wait",
      log(`${PRESENTMON},CPUBusy,CPUWait\n`, (_, __, at) => `a.exe,1,0x1,${20 * at},12,8`),
    ],
    [
      "its start times",
      log(`${PRESENTMON}\n`, (_, __, at) => `a.exe,1,0x1,${20 * at}\ndwm.exe,2,0x2,${20 * at + 3}`),
    ],
  ])("are read from %s", async (_, text) => {
    const { kind, items } = await importText(text);
    expect(kind).toBe("frames");
    expectNear([items[0].meanMs, items[0].maxMs], [20, 20], 1e-6);
  });

  test("an Unreal profile's view can be read as motion", () =>
    expectRun(profile, { kind: "motion" }));
});
