using System;

namespace Camfeel.Internal
{
    /// <summary>How the camera is drawn to its goal.</summary>
    internal static class FollowLaws
    {
        /// <summary>At dt = 0 only lerp moves, as it does in a game.</summary>
        public static AxisStep StepOf(this FollowSettings follow, int axis, double dt)
        {
            switch (follow.Law)
            {
                case FollowLaw.Lerp: return AxisStep.Closing(follow.Factor[axis], dt);
                case FollowLaw.Exponential: return AxisStep.Closing(Maths.Decayed(follow.Rate[axis] * dt), dt);
                case FollowLaw.InterpTo:
                    return AxisStep.Closing(Math.Min(follow.Speed[axis] * dt, follow.Clamp ? 1 : double.PositiveInfinity), dt);
                case FollowLaw.SmoothDamp: return SmoothDamp(2 / follow.SmoothTime[axis], dt);
            }
            bool goalGlides = follow.TargetSampling == FollowTargetSampling.Linear;
            var spring = new Spring(follow.Stiffness[axis], follow.DampingRatio[axis], follow.FeedForward[axis], goalGlides);
            return dt == 0 ? AxisStep.Closing(0, 0) : spring.Step(dt, follow.Solver);
        }

        // The critically damped step, with the rational stand-in for exp(-u) that SmoothDamp uses.
        static AxisStep SmoothDamp(double omega, double dt)
        {
            double u = omega * dt;
            double decay = 1 / (1 + u + 0.48 * u * u + 0.235 * u * u * u);
            return new AxisStep(
                new Vec3(1 - (1 + u) * decay, dt * decay, 0), new Vec3(omega * u * decay, (1 - u) * decay, 0));
        }
    }
}
