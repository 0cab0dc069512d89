// Packs a copy of the working tree, once. The checkout itself is only read.
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratchFolder } from "../support/camfeel";
import { commitAll, npm, run } from "./commands";

/** Every file that git does not ignore, as it is now, committed or not. */
async function copyWorkingTree(copy) {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = (await run(".", "git", listing)).split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
}

/** One link for each package, so that an install in the copy would remove only the links. */
function borrowPackages(copy) {
  mkdirSync(join(copy, "node_modules"));
  for (const name of readdirSync("node_modules")) {
    const [from, to] = [resolve("node_modules", name), join(copy, "node_modules", name)];
    if (name === ".camfeel-installed") cpSync(from, to);
    else if (name === ".bin" || !name.startsWith(".")) symlinkSync(from, to);
  }
}

export default async function pack({ provide }) {
  const scratch = scratchFolder();
  try {
    const copy = join(scratch.path, "source");
    await copyWorkingTree(copy);
    const gitUrl = await commitAll(copy);
    borrowPackages(copy);
    // `prepare` builds again unless this build's stamp matches the copy's sources.
    if (existsSync("out")) cpSync("out", join(copy, "out"), { recursive: true });
    const [{ filename }] = JSON.parse(
      await npm(copy, "pack", "--json", "--pack-destination", ".."),
    );
    provide("packed", { copy, gitUrl, tarball: join(scratch.path, filename) });
    return scratch.remove;
  } catch (error) {
    scratch.remove();
    throw error;
  }
}
