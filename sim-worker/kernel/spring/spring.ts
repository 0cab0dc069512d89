/** x'' = k(goal − x) − c·x' for unit mass, with k = ω² and c = 2ζω. */
export interface Spring {
  /** k, in 1/s². */
  stiffness: number;
  /** ζ. At 1, the quickest return from rest that does not overshoot. */
  dampingRatio: number;
}

/** What a spring makes of a goal that moves during a step. */
export interface GoalMotion {
  /** `linear`: it moves in a straight line. `hold`: it sits at its end-of-step position. */
  targetSampling: "linear" | "hold";
  /** 0 to 1: damping acts on the velocity relative to this share of the goal's. */
  feedForward: number;
}

export const STILL_GOAL: GoalMotion = { targetSampling: "hold", feedForward: 0 };
