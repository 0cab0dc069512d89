import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectNear } from "../../tests/support/near";
import { importText, recordingOf } from "../../tests/support/imports";

const places = ({ t, x, y, z }) => Array.from(t, (time, at) => [time, x[at], y[at], z[at]]);

describe("a log in any dialect", () => {
  const row = fc.tuple(
    fc.integer({ min: 1, max: 40 }),
    ...[0, 0, 0].map(() => fc.integer({ min: -300, max: 300 })),
  );
  const dialect = fc.record({
    separator: fc.constantFrom(",", ", ", ";", "\t", " ", "   ", "|"),
    decimalComma: fc.boolean(),
    quotes: fc.constantFrom("none", "header", "all"),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    names: fc.constantFrom(
      ["t", "x", "y", "z"],
      ["TIME", "POS_X", "POS_Y", "POS_Z"],
      ["Time [s]", "X (m)", "Y (m)", "Z (m)"],
      ["time_s", "position.x", "position.y", "position.z"],
      ["Timestamp", "posX", "posY", "posZ"],
    ),
    title: fc.constantFrom(
      "",
      "Run 7 of the café level\n\n",
      "# made on 2024-05-01\n",
      "sep=;\n",
      "//Game=a.exe\n",
    ),
    headerMark: fc.constantFrom("", "", "# "),
    filler: fc.constantFrom(null, "", "# paused 3 s"),
    trailing: fc.boolean(),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    finalEnd: fc.boolean(),
    encoding: fc.constantFrom(
      "utf8",
      "utf8-bom",
      "utf16le-bom",
      "utf16le",
      "utf16be-bom",
      "latin1",
    ),
  });

  function write(
    rows,
    {
      separator,
      decimalComma,
      quotes,
      order,
      names,
      title,
      headerMark,
      filler,
      trailing,
      lineEnd,
      finalEnd,
      encoding,
    },
  ) {
    const quoted = (text, isWanted) => (isWanted && separator !== ", " ? `"${text}"` : text);
    const comma = decimalComma && separator !== ", ";
    const number = (value) =>
      quoted(
        comma ? value.toFixed(4).replace(".", ",") : value.toFixed(4),
        quotes === "all" || (comma && separator === ","),
      );
    const line = (cells) =>
      order.map((at) => cells[at]).join(separator) + (trailing ? separator : "");
    const header = line(
      [...names, "état"].map((name) => quoted(name, quotes !== "none" && !headerMark)),
    );
    const body = rows.flatMap((values, at) => [
      line([...values.map(number), "run"]),
      ...(filler !== null && at % 3 === 1 ? [filler] : []),
    ]);
    const text =
      `${title}${headerMark}${[header, ...body].join("\n")}${finalEnd ? "\n" : ""}`.replaceAll(
        "\n",
        lineEnd,
      );
    const bytes = Buffer.from(
      (encoding.endsWith("bom") ? "\ufeff" : "") + text,
      encoding.replace("-bom", "").replace("16be", "16le"),
    );
    return encoding.includes("16be") ? bytes.swap16() : bytes;
  }

  test("reads back as the numbers that were written", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(row, { minLength: 3, maxLength: 30 }),
        dialect,
        async (steps, style) => {
          let [time, position] = [0, [12, -3, 1400]];
          const rows = steps.map(([dt, ...move], at) => [
            (time += at && dt) / 1000,
            ...(position = position.map((each, axis) => Math.round(each * 1e4 + move[axis]) / 1e4)),
          ]);
          const report = await importText(write(rows, style));
          expect(report.problem).toBeUndefined();
          expect(places(recordingOf(report))).toEqual(rows);
          expect(report.notes.filter((note) => /Left out/.test(note))).toEqual([]);
        },
      ),
      { numRuns: 1500 },
    );
  });
});

describe("a motion log", () => {
  const Q = Math.SQRT1_2;

  // In each, the target goes 1 m right, 2 m up and 3 m along −Z, and faces +X.
  test.each([
    [
      "Unreal log",
      "Time,Location,Rotation\n0,X=0 Y=0 Z=0,P=0 Y=90 R=0\n0.5,X=300 Y=100 Z=200,P=0 Y=90 R=0\n",
    ],
    [
      "Unreal log",
      "0 X=0.000 Y=0.000 Z=0.000 P=0 Y=90 R=0\n0.5 X=300.000 Y=100.000 Z=200.000 P=0 Y=90 R=0\n",
    ],
    ["Unreal log", "# Unreal\ntime,x,y,z,yaw\n0,0,0,0,90\n0.5,300,100,200,90\n"],
    ["Unity log", "time,position,euler\n7,(0, 0, 0),(0, 90, 0)\n7.5,(1.0, 2.0, 3.0),(0, 90, 0)\n"],
    [
      "Unity log",
      "time;position;euler\n7;(0,00, 0,00, 0,00);(0,0, 90,0, 0,0)\n7,5;(1,00, 2,00, 3,00);(0,0, 90,0, 0,0)\n",
    ],
    [
      "Unity log",
      `# Unity\ntime,x,y,z,qx,qy,qz,qw\n0,0,0,0,0,${Q},0,${Q}\n0.5,1,2,3,0,${Q},0,${Q}\n`,
    ],
    ["motion log", "t,x,y,z,yaw_deg\n0,0,0,0,-90\n0.5,1,2,-3,-90\n"],
    [
      "motion log",
      "Clock time,x,y,z\ns,mm,mm,mm\n2024-02-29T23:59:59.75Z,0,0,0\n2024-03-01T00:00:00.25Z,1000,2000,-3000\n",
      false,
    ],
    ["TUM trajectory", `1305031098.25 0 0 0 0 ${Q} 0 ${Q}\n1305031098.75 1 3 2 0 ${Q} 0 ${Q}\n`],
    [
      "EuRoC ground truth",
      "#timestamp, p_RS_R_x [m], p_RS_R_y [m], p_RS_R_z [m], q_RS_w [], q_RS_x [], q_RS_y [], q_RS_z [], v_RS_R_x [m s^-1], v_RS_R_y [m s^-1]\n1403636579763555527,0,0,0,1,0,0,0,9,9\n1403636580263555527,1,3,2,1,0,0,0,9,9\n",
    ],
    [
      "AirSim recording",
      `VehicleName\tTimeStamp\tPOS_X\tPOS_Y\tPOS_Z\tQ_W\tQ_X\tQ_Y\tQ_Z\tImageFile\nA\t1726962106112\t0\t0\t0\t${Q}\t0\t0\t${Q}\ta.png\nA\t1726962106612\t3\t1\t-2\t${Q}\t0\t0\t${Q}\tb.png\n`,
    ],
    [
      "map coordinates",
      "GPSTime,easting,northing,altitude,vel_east,heading\n1628184886518266,0,0,0,5,0\n1628184887018266,1,3,2,5,0\n",
    ],
  ])("%s: %j", async (format, text, turns = true) => {
    const report = await importText(text);
    expect([report.problem, report.format]).toEqual([undefined, format]);
    const recording = recordingOf(report);
    expect(places(recording)).toEqual([
      [0, 0, 0, 0],
      [0.5, 1, 2, -3],
    ]);
    if (turns) expectNear(((recording.yaw[1] % 360) + 360) % 360, 270, 1e-3);
  });

  test("a .chan counts frames, at a rate that can be given", async () => {
    const text = "1 0 0 0 -10 30 0 40\n2 1 0 0 -10 30 0 40\n3 2 0 0 -10 30 0 40\n";
    expect((await importText(text)).items[0].duration).toBeCloseTo(2 / 24, 8);
    const { t, yaw, pitch } = recordingOf(await importText(text, { rate: 25 }));
    expect([t[2], yaw[0], pitch[0]]).toEqual([0.08, 30, -10]);
  });

  test("nanoseconds and map coordinates keep every digit", async () => {
    const report = await importText(
      "t,x,y,z\n1403636579763555527,4848821.001065103,0,0\n1403636579768555528,4848821.001067123,0,0\n",
    );
    expect(places(recordingOf(report))).toEqual([
      [0, 4848821.001065103, 0, 0],
      [0.005000001, 4848821.001067123, 0, 0],
    ]);
  });

  const steady = (count, more = {}) =>
    [
      "t,x,y,z",
      ...Array.from(
        { length: count },
        (_, at) => more[at] ?? `${(at / 10).toFixed(1)},${(at / 2).toFixed(3)},0.000,0.000`,
      ),
    ].join("\n");

  test.each([
    [
      { 4: "0.4,NaN,0,0", 7: "0.7,,0,0" },
      18,
      /Left out 2 rows where x is not a number, first on line 6/,
    ],
    [{ 4: "t,x,y,z" }, 19, /1 row where the header is repeated, on line 6/],
    [{ 4: "0.4,2,0,0,5,1" }, 19, /more values than columns/],
    [{ 19: "1.9,9.500,0.0" }, 19, /cut off/],
    [{ 19: "1.9,9.500,0.000,0.0" }, 19, /last line, which is cut off/],
    [{ 4: "0.3,2.000,0,0" }, 20, /1 row repeats the time/],
    [{ 19: "5.0,9.500,0.000,0.000" }, 20, /1 gap, the longest 3.20 s at 1.80 s/],
    [{ 4: "0.5,2.5,0,0", 5: "0.4,2,0,0" }, 20, /sorted by time/],
  ])("%j is reported", async (more, count, note) => {
    const { items, notes } = await importText(steady(20, more));
    expect([items[0].count, notes.join("\n")]).toEqual([count, expect.stringMatching(note)]);
  });

  test("a teleport becomes a jump and an event, unless it is to be followed", async () => {
    const text = "t,x,y,z\n0,0,0,0\n0.1,0.5,0,0\n0.2,90,0,0\n0.3,90.5,0,0\n";
    const report = await importText(text);
    expect(report.imported.scenario.events).toEqual([{ t: 0.2, kind: "teleport" }]);
    expect(places(recordingOf(report)).slice(2, 4)).toEqual([
      [0.2, 0.5, 0, 0],
      [0.2, 90, 0, 0],
    ]);
    expect(
      (await importText(text, { teleports: "follow" })).imported.scenario.events,
    ).toBeUndefined();
  });

  test("trimming keeps the rows between two times, and starts the clock again", async () => {
    const recording = recordingOf(await importText(steady(20), { from: 0.5, to: 0.7 }));
    expect(places(recording)).toEqual([
      [0, 2.5, 0, 0],
      [0.1, 3, 0, 0],
      [0.2, 3.5, 0, 0],
    ]);
  });

  test.each([
    [
      "t,camera_x,camera_y,player_x,player_y,vel_x,vel_y\n0,0,0,0,0,1,1\n1,1,0,2,0,1,1\n",
      [
        ["player", 2],
        ["camera", 1],
      ],
    ],
    [
      "t,name,x,y,z\n0,ann,0,0,0\n0,bo,9,0,0\n1,ann,1,0,0\n1,bo,12,0,0\n",
      [
        ["ann", 1],
        ["bo", 3],
      ],
    ],
    [
      `${steady(6)}\n${steady(9).slice(8)}\n`,
      [
        ["run 2", 4],
        ["run 1", 2.5],
      ],
    ],
  ])("%j holds two tracks", async (text, tracks) => {
    expect((await importText(text)).items.map(({ name, length }) => [name, length])).toEqual(
      tracks,
    );
  });

  test.each([
    ["t;x;y;z\n0;1.234,5;0;0\n0,5;1.235;0;0\n", [1234.5, 1235]],
    ['t,x,y,z\n0,"1,234.5",0,0\n0.5,"1,235",0,0\n', [1234.5, 1235]],
    ["t;x;y;z\n0;1 234,5;0;0\n0,5;−1,235;0;0\n", [1234.5, -1.235]],
  ])("thousands in %j are told from decimals", async (text, values) => {
    expect([...recordingOf(await importText(text)).x]).toEqual(values);
  });

  test.each([
    ["t;x;y;z\n0;1,234;0;0\n1;1,236;0;0\n", /1,234.*--decimal/, { decimal: "comma" }],
    [
      "a,b,c,d,e\n3,0,0,0,0\n3,1,1,0,0\n",
      /no two rows at different times/,
      { columns: ["b", "c", "4", "-"] },
    ],
    ["t,x,y,z\n0,016,1,5,2,5,3,5\n0,032,1,6,2,6,3,6\n", /log.csv:2 .*commas are decimal marks/],
    ["t,lat,lon\n0,51.5,0.1\n1,51.6,0.1\n", /latitudes/],
    ['t,x,y,z\n0,0,0,0\n1,"1,0,0\n2,2,0,0\n3,3,0,0\n', /log.csv:3 has a quote that never closes/],
    ["t,x [m],y [cm],z\n0,0,0,0\n1,1,0,0\n", /both m and cm/],
    ["Dear diary,\ntoday I tuned a camera.\n", /no rows of numbers/],
    ["PK\x03\x04rest", /spreadsheet/],
    ["", /is empty/],
  ])("%j is refused with the cause, and the way out works", async (text, cause, cure) => {
    expect((await importText(text)).problem).toMatch(cause);
    if (cure) expect((await importText(text, cure)).problem).toBeUndefined();
  });
});

describe("a frame capture", () => {
  test.each([
    [
      "PresentMon capture",
      "Application,ProcessID,SwapChainAddress,msBetweenPresents\n" +
        "dwm.exe,1,0x1,7\n".repeat(5) +
        "a.exe,2,0x2,16.5\na.exe,2,0x3,1\na.exe,2,0x2,NA\na.exe,2,0x2,40\na.exe,2,0x2,8\n",
    ],
    [
      "MangoHud log",
      "os,cpu,gpu,ram,kernel,driver,cpuscheduler\nLinux,Ryzen 7,RX 580,16310456,6.1.0,Mesa 22,performance\nfps,frametime,cpu_load,gpu_load,elapsed\n60.6,16.5,9,50,100\n25,40,9,50,200\n125,8,9,50,300\n",
    ],
    [
      "MangoHud log",
      "os,cpu\nLinux,Ryzen\nfps,frametime,cpu_load\n60.6,16500,9\n25,40000,9\n125,8000,9\n",
    ],
    [
      "Unreal CSV profile",
      "EVENTS,FrameTime,GameThreadTime\n,16.5,3\nLoaded map,40,3,1,2\n,8,3,1,2\nEVENTS,FrameTime,GameThreadTime,A,B\n[HasHeaderRowAtEnd],1,[platform],Windows\n",
    ],
    [
      "FRAPS frame times",
      "Frame, Time (ms)\n    1,     0.000\n    2,    16.500\n    3,    56.500\n    4,    64.500\n",
    ],
    ["frame times", "16.5\n40\n8\n"],
    ["frame times", "16,5\n40\n8\n"],
    ["frame times", "dt\n0.0165\n0.04\n0.008\n"],
    [
      "CapFrameX capture",
      '{"Hash": "A", "Runs": [{"CaptureData": {"MsBetweenPresents": [16.5, 40, 8]}}]}',
    ],
  ])("%s: %j", async (format, text) => {
    const report = await importText(text);
    expect([report.problem, report.format]).toEqual([undefined, format]);
    expectNear(report.imported.capture.ms, [16.5, 40, 8], 1e-12);
  });
});
