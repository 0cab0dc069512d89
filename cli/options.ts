import { InvalidArgumentError } from "commander";
import { rangeProblem, type NumberField } from "../presets/schema/field";

export const PORT: NumberField = {
  label: "Port",
  help: "0 takes a free one.",
  unit: "",
  min: 0,
  max: 65_535,
  initial: 0,
  integer: true,
};

/** A commander parser that holds a flag to its field's range. */
export function numberOption(field: NumberField): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    const problem = rangeProblem(field, value);
    if (problem) throw new InvalidArgumentError(`It ${problem}.`);
    return value;
  };
}
