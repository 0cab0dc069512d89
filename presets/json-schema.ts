import { z } from "zod";
import { presetSchema } from "./schema/preset";

/** The published JSON Schema, for editors. Draft 7 is the one that most of them understand. */
export function presetJsonSchema(): z.core.JSONSchema.BaseSchema {
  return z.toJSONSchema(presetSchema, { io: "input", target: "draft-7" });
}
