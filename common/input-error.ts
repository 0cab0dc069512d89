/** Input that cannot be used. The message is meant for the user: it names the cause. */
export class InputError extends Error {
  override name = "InputError";
}
