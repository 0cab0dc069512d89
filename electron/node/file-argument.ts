import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * The absolute path of the file named on the command line, if any.
 * @param namesApp whether the first plain argument is the app's folder, as in `electron APP FILE`
 */
export function fileArgument(argv: readonly string[], namesApp: boolean): string | undefined {
  // Switches can come before the app's folder, so position alone says nothing.
  const plain = argv.slice(1).filter((argument) => !argument.startsWith("-"));
  const argument = plain.at(namesApp ? 1 : 0);
  if (!argument) return undefined;
  try {
    // Linux file managers may pass a URL.
    return fileURLToPath(argument);
  } catch {
    return resolve(argument);
  }
}
