using System;

namespace Camfeel.Internal
{
    /// <summary>How the camera is drawn to its goal.</summary>
    internal sealed class FollowLaw
    {
        enum Kind { Spring, Lerp, Exponential, InterpTo, SmoothDamp }

        // In the order of Kind, and of Solver.
        public static readonly string[] LawNames = { "spring", "lerp", "exponential", "interp-to", "smooth-damp" };
        public static readonly string[] SolverNames = { "exact", "explicit-euler", "semi-implicit-euler", "verlet", "rk4" };

        readonly Kind kind;
        readonly Solver solver;
        readonly bool clamps;
        readonly Spring[] springs = new Spring[3];
        readonly double[] factor, rate, speed, smoothTime;

        public FollowLaw(CameraPreset.Follow follow)
        {
            kind = (Kind)Array.IndexOf(LawNames, follow.law);
            solver = (Solver)Array.IndexOf(SolverNames, follow.solver);
            clamps = follow.clamp;
            bool goalGlides = follow.targetSampling == "linear";
            for (int i = 0; i < 3; i++)
                springs[i] = new Spring(follow.stiffness[i], follow.dampingRatio[i], follow.feedForward[i], goalGlides);
            factor = (double[])follow.factor.Clone();
            rate = (double[])follow.rate.Clone();
            speed = (double[])follow.speed.Clone();
            smoothTime = (double[])follow.smoothTime.Clone();
        }

        public bool StopsAtGoal => kind == Kind.SmoothDamp;

        /// <summary>At dt = 0 only lerp moves, as it does in a game.</summary>
        public AxisStep Step(int axis, double dt)
        {
            switch (kind)
            {
                case Kind.Lerp: return AxisStep.Closing(factor[axis], dt);
                case Kind.Exponential: return AxisStep.Closing(Maths.Decayed(rate[axis] * dt), dt);
                case Kind.InterpTo: return AxisStep.Closing(clamps ? Math.Min(speed[axis] * dt, 1) : speed[axis] * dt, dt);
                case Kind.SmoothDamp: return SmoothDamp(2 / smoothTime[axis], dt);
                default: return dt == 0 ? AxisStep.Closing(0, 0) : springs[axis].Step(dt, solver);
            }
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
