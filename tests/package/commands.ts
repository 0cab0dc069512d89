import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** A user's own terminal, with nothing of the npm, git or test run that started this one. */
export function userEnvironment(extra = {}) {
  const inherited =
    /^(npm_(?!config_(registry|cache|userconfig)$)|git_(dir|index_file|work_tree)$|vitest|node_env$|electron_)/i;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
    NO_UPDATE_NOTIFIER: "1",
    ...extra,
  };
}

/** Resolves to the program's stdout, and rejects with all of its output if it fails. */
export async function run(cwd, command, args, env = {}) {
  try {
    const options = { cwd, env: userEnvironment(env), maxBuffer: 2 ** 26 };
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

export const npm = (cwd, ...args) => run(cwd, "npm", args);

/** Makes a repository of `folder`, and gives the URL by which npm installs it. */
export async function commitAll(folder) {
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const git = (...args) =>
    run(folder, "git", [...author, ...args], { GIT_CONFIG_GLOBAL: "/dev/null" });
  await git("init");
  await git("add", "--all");
  await git("commit", "--message", "The working tree");
  return `git+file://${folder}`;
}
