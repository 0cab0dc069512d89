import fc from "fast-check";

// One fixed seed, so that a property test gives the same verdict on every run.
fc.configureGlobal({ seed: 20_240_607 });
