/** The command cannot do as it was asked. The message is a sentence for the user. */
export class UsageError extends Error {
  override name = "UsageError";
}
