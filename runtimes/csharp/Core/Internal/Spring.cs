using System;

namespace Camfeel.Internal
{
    /// <summary>A damped spring on one axis. Its steps must be longer than 0.</summary>
    internal struct Spring
    {
        readonly double stiffness, dampingRatio, feedForward;
        // Whether the goal moves steadily through a step, or stands at its end.
        readonly bool goalGlides;

        public Spring(double stiffness, double dampingRatio, double feedForward = 0, bool goalGlides = true)
        {
            this.stiffness = stiffness;
            this.dampingRatio = dampingRatio;
            this.feedForward = feedForward;
            this.goalGlides = goalGlides;
        }

        public AxisStep Step(double dt, FollowSolver solver = FollowSolver.Exact)
        {
            if (solver == FollowSolver.Exact) return ExactStep(dt);
            // A spring is linear, so an integrator's answers to three unit inputs give its whole step.
            Vec3 move, velocity;
            Integrate(solver, dt, 1, 0, 0, out move.X, out velocity.X);
            Integrate(solver, dt, 0, 1, 0, out move.Y, out velocity.Y);
            Integrate(solver, dt, 0, 0, 1, out move.Z, out velocity.Z);
            return new AxisStep(move, velocity);
        }

        AxisStep ExactStep(double dt)
        {
            double omega = Math.Sqrt(stiffness);
            double pull; // The share of a gap that is closed from rest.
            double glide; // The distance covered for each m/s of starting velocity.
            double keep; // The share of that velocity that is left.
            if (dampingRatio < 1)
            {
                double decay = dampingRatio * omega;
                double swing = omega * Math.Sqrt((1 - dampingRatio) * (1 + dampingRatio));
                double envelope = Math.Exp(-decay * dt);
                double halfSin = Math.Sin(swing * dt / 2);
                double oneMinusCos = 2 * halfSin * halfSin;
                glide = envelope * Math.Sin(swing * dt) / swing;
                pull = envelope * oneMinusCos + Maths.Decayed(decay * dt) - decay * glide;
                keep = envelope * (1 - oneMinusCos) - decay * glide;
            }
            else
            {
                // Factoring out the slow decay leaves only shrinking exponentials, so nothing overflows.
                double root = Math.Sqrt((dampingRatio - 1) * (dampingRatio + 1));
                double slow = omega / (dampingRatio + root);
                double spread = 2 * omega * root;
                double envelope = Math.Exp(-slow * dt);
                glide = envelope * (spread > 0 ? Maths.Decayed(spread * dt) / spread : dt);
                pull = Maths.Decayed(slow * dt) - slow * glide;
                keep = envelope * Math.Exp(-spread * dt) - slow * glide;
            }

            // Feed-forward acts as a goal that leads the real one by some steps of travel.
            double lagInSteps = 2 * dampingRatio / omega / dt;
            double lead = feedForward * lagInSteps;
            double snap = stiffness * glide;
            var move = new Vec3(pull, glide, pull * lead);
            var velocity = new Vec3(snap, keep, snap * lead);
            if (goalGlides)
            {
                move.Z += 1 - pull - glide / dt - pull * lagInSteps;
                velocity.Z += pull / dt - snap;
            }
            return new AxisStep(move, velocity);
        }

        // From position 0 and velocity v.
        void Integrate(FollowSolver solver, double dt, double gap, double v, double travel, out double move, out double next)
        {
            double startGoal = goalGlides ? gap - travel : gap;
            double fed = feedForward * travel / dt;
            double a1 = Acceleration(startGoal, v - fed);
            switch (solver)
            {
                case FollowSolver.ExplicitEuler:
                    move = v * dt;
                    next = v + a1 * dt;
                    break;
                case FollowSolver.SemiImplicitEuler:
                    next = v + a1 * dt;
                    move = next * dt;
                    break;
                case FollowSolver.Verlet:
                    move = (v + a1 * dt / 2) * dt;
                    // Damping needs the end velocity. Predicting it keeps the method second order.
                    next = v + (a1 + Acceleration(gap - move, v + a1 * dt - fed)) * dt / 2;
                    break;
                default:
                    double half = dt / 2, midGoal = (startGoal + gap) / 2;
                    double v2 = v + a1 * half, a2 = Acceleration(midGoal - v * half, v2 - fed);
                    double v3 = v + a2 * half, a3 = Acceleration(midGoal - v2 * half, v3 - fed);
                    double v4 = v + a3 * dt, a4 = Acceleration(gap - v3 * dt, v4 - fed);
                    move = (v + 2 * v2 + 2 * v3 + v4) * dt / 6;
                    next = v + (a1 + 2 * a2 + 2 * a3 + a4) * dt / 6;
                    break;
            }
        }

        double Acceleration(double stretch, double velocity) =>
            stiffness * stretch - 2 * dampingRatio * Math.Sqrt(stiffness) * velocity;
    }
}
