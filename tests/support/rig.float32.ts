// Because of this file's name, it gets the float32 copy of what it imports.
export { runScenario } from "../../sim-worker/scenario/run";
