import bundled from "virtual:javascript-runtime";
import type { Engine } from "../runtime/exported-preset";

const SOURCES = import.meta.glob<string>(
  ["../../runtimes/{csharp,cpp,godot}/**/*", "../../runtimes/three/*.md"],
  { query: "?raw", import: "default", eager: true },
);

const FOLDERS: Record<Engine, string> = {
  unity: "csharp",
  unreal: "cpp",
  godot: "godot",
  three: "three",
};

/** Each file's text by its path in the export. No preset has any say in them. */
export function runtimeFiles(engine: Engine): Record<string, string> {
  const prefix = `../../runtimes/${FOLDERS[engine]}/`;
  const own = Object.entries(SOURCES)
    .filter(([path]) => path.startsWith(prefix))
    .map(([path, text]) => [path.slice(prefix.length), text]);
  return { ...Object.fromEntries(own), ...(engine === "three" && bundled) };
}
