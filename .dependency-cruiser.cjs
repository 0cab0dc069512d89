/** The layers of docs/architecture.md, as rules. */
const TESTS = "\\.(test|test-support)\\.ts$";

/** What the renderer may run from sim-worker. It may import types from anywhere in it. */
const RENDERER_HELPERS = [
  "^sim-worker/(client|goal-words|map-axes|ride-duration|safe-radius|terrain|units|viewing)\\.ts$",
  "^sim-worker/charts/",
  "^sim-worker/importers/describe-item\\.ts$",
  "^sim-worker/kernel/(search|spring/conversions)\\.ts$",
];

const NODE = { dependencyTypes: ["core"] };
const AT_RUN_TIME = { dependencyTypesNot: ["type-only"] };

function forbid(name, from, to) {
  return { name, severity: "error", from: { path: from }, to };
}

module.exports = {
  forbidden: [
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: AT_RUN_TIME },
    },
    {
      name: "every-import-resolves",
      severity: "error",
      from: {},
      to: { couldNotResolve: true, pathNot: "^virtual:" },
    },
    forbid("presets-stand-alone", "^presets/", { path: "^(sim-worker|renderer|electron|cli)/" }),
    forbid("kernel-stands-alone", "^sim-worker/kernel/", { pathNot: "^sim-worker/kernel/" }),
    forbid("simulation-knows-no-host", "^sim-worker/", {
      path: "^(renderer|electron|cli)/|node_modules/(svelte|three|uplot|electron)/",
    }),
    forbid("no-node-in-the-page", "^(presets|sim-worker|renderer)/", NODE),
    forbid("renderer-never-simulates", "^renderer/", {
      path: "^sim-worker/",
      pathNot: RENDERER_HELPERS,
      ...AT_RUN_TIME,
    }),
    forbid("renderer-knows-only-the-bridge", "^renderer/", {
      path: "^(electron|cli)/|node_modules/electron/",
      pathNot: "^electron/bridge\\.ts$",
    }),
    forbid("shell-stays-thin", "^electron/", {
      path: "^(presets|sim-worker|renderer|cli)/",
      pathNot: "^presets/(file-name|limits)\\.ts$",
    }),
    forbid("node-side-needs-no-electron", "^(cli|electron/node)/", {
      path: "^renderer/|^electron/|node_modules/electron/",
      pathNot: "^electron/(node/|bridge\\.ts$)",
    }),
  ],
  options: {
    exclude: TESTS,
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["svelte", "import", "default"],
    },
  },
};
