using System;

namespace Camfeel.Internal
{
    /// <summary>A point that chases a goal, within a top speed and a leash.</summary>
    internal sealed class FollowStage
    {
        // A law that closes more than this share of a gap in one such frame shows it as a jump.
        const double AbruptShare = 0.25, TypicalFrame = 1.0 / 60;

        public Vec3 Position, Velocity;
        /// <summary>Where the goal was when the last step ended.</summary>
        public Vec3 Goal;

        RigConfig config;
        AxisStep x, y, z;
        double preparedDt; // So that a fixed tick works its steps out once.

        public void Configure(RigConfig next)
        {
            config = next;
            preparedDt = double.NaN;
        }

        public void Snap(Vec3 goal)
        {
            Position = Goal = goal;
            Velocity = Vec3.Zero;
        }

        /// <summary>The goal has jumped: the next step must not take that for travel.</summary>
        public void JumpGoal(Vec3 goal)
        {
            Goal = goal;
            LimitLag(config.MaxLag, 0);
        }

        /// <summary>A law that would close its gap in a jump closes it now, down to its lag at the target's speed.</summary>
        public void CloseAbruptGap(Step step)
        {
            double share = 0;
            for (int axis = 0; axis < 3; axis++) share = Math.Max(share, config.Law.Step(axis, TypicalFrame).ShareOfGap);
            if (share > AbruptShare) LimitLag(step.Velocity.Length * TypicalFrame * Math.Max(0, 1 / share - 1), 0);
        }

        public void Advance(Vec3 goal, Step step)
        {
            if (step.Dt != preparedDt) Prepare(step.Dt);
            Vec3 gap = goal - Position;
            Quat toLocal = step.Axes.Inverse;
            Vec3 velocity = toLocal * Velocity;
            Vec3 move = step.Axes * AxisStep.Advance(x, y, z, toLocal * gap, ref velocity, toLocal * (goal - Goal));
            Velocity = step.Axes * velocity;
            Goal = goal;

            // SmoothDamp stops dead on a goal that it would cross, judged on the whole vector.
            if (config.Law.StopsAtGoal && Vec3.Dot(gap, move) > Vec3.Dot(gap, gap))
            {
                move = gap;
                Velocity = Vec3.Zero;
            }
            Position += LimitSpeed(move, step.Dt);
            LimitLag(config.MaxLag, step.Dt);
        }

        void Prepare(double dt)
        {
            x = config.Law.Step(0, dt);
            y = config.Law.Step(1, dt);
            z = config.Law.Step(2, dt);
            preparedDt = dt;
        }

        Vec3 LimitSpeed(Vec3 move, double dt)
        {
            if (double.IsInfinity(config.MaxSpeed)) return move;
            double distance = move.Length;
            if (distance > config.MaxSpeed * dt)
            {
                // The free step's end velocity belongs to a place that the camera never reached.
                if (dt > 0) Velocity = move * (config.MaxSpeed / distance);
                move = Velocity * dt;
            }
            Velocity = Velocity.ClampLength(config.MaxSpeed);
            return move;
        }

        // The velocity takes up the leash's drag, even past the top speed.
        void LimitLag(double maxLag, double dt)
        {
            Vec3 gap = Goal - Position;
            double lag = gap.Length;
            if (!(lag > maxLag)) return;
            double drag = (lag - maxLag) / lag;
            Position += gap * drag;
            if (dt > 0) Velocity += gap * (drag / dt);
        }
    }
}
