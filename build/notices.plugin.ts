import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { normalizePath, type Plugin, type Rolldown } from "vite";

const FILE_NAME = "THIRD-PARTY-NOTICES.txt";
const HEADING = "This part of Camfeel includes the following packages, under their own licences.";
const RULE = "-".repeat(80);

/** The start of a path, up to the innermost package that holds it. */
const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function packagesIn(bundle: Rolldown.OutputBundle, root: string): string[] {
  return Object.values(bundle)
    .flatMap((file) =>
      file.type === "chunk"
        ? file.moduleIds
        : file.originalFileNames.map((name) => resolve(root, name)),
    )
    .flatMap((path) => PACKAGE_FOLDER.exec(normalizePath(path))?.[0] ?? []);
}

function noticeFor(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json")) as Record<
    string,
    string
  >;
  const texts = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (texts.length === 0 && license === "Apache-2.0") {
    // Draco's package names its licence, and leaves out the text, which is the same for all.
    const text = readFileSync(
      createRequire(import.meta.url).resolve("typescript/LICENSE.txt"),
      "utf8",
    );
    return [`${name} ${version}, by ${author}`, text.trim()].join("\n\n");
  }
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship.`);
  return [`${name} ${version}`, ...texts.sort().map(read)].join("\n\n");
}

/**
 * Writes the licence of every bundled package beside a build. Vite's own `build.license` misses
 * fonts and whatever only a worker imports. Give `collect` to the workers' builds.
 */
export function thirdPartyNotices(): { collect: Plugin; write: Plugin[] } {
  const folders = new Set<string>();
  const collect: Plugin = {
    name: "collect-third-party-notices",
    generateBundle(_options, bundle) {
      for (const folder of packagesIn(bundle, this.environment.config.root)) folders.add(folder);
    },
  };
  const write: Plugin = {
    name: "write-third-party-notices",
    generateBundle() {
      const notices = [...folders].map(noticeFor).sort();
      const source = `${[HEADING, ...notices].join(`\n\n${RULE}\n`)}\n`;
      this.emitFile({ type: "asset", fileName: FILE_NAME, source });
    },
  };
  return { collect, write: [collect, write] };
}
