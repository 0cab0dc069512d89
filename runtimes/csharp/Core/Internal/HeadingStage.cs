namespace Camfeel.Internal
{
    /// <summary>An angle about +Y that springs to the target's facing or travel.</summary>
    internal sealed class HeadingStage
    {
        // A facing whose level part is shorter than this points straight up or down.
        const double NoFacing = 1e-3;

        /// <summary>Radians to the left of forward.</summary>
        public double Angle;

        RigConfig config;
        double rate, goal;

        public void Configure(RigConfig next)
        {
            config = next;
            if (!config.HasHeading) Angle = rate = goal = 0;
        }

        /// <summary>Straight behind the target. One that has no velocity yet is taken to go the way it faces.</summary>
        public void Snap(Quat facing, Step step)
        {
            if (!config.HasHeading) return;
            ReadFacing(facing);
            ReadGoal(facing, step);
            Angle = goal;
            rate = 0;
        }

        /// <summary>Turns as far as the target did when it jumped.</summary>
        public void Cut(Quat facing, Step step)
        {
            if (!config.HasHeading) return;
            double before = goal;
            ReadGoal(facing, step);
            Angle = Maths.ShortWay(Angle + (goal - before));
        }

        public void Stop() => rate = 0;

        public void Advance(Quat facing, Step step)
        {
            if (!config.HasHeading || step.Dt == 0) return;
            double before = goal;
            ReadGoal(facing, step);
            double travel = Maths.ShortWay(goal - before);
            double gap = Maths.ShortWay(before - Angle) + travel;
            Angle = Maths.ShortWay(Angle + config.HeadingSpring.Step(step.Dt).Advance(gap, ref rate, travel));
        }

        void ReadGoal(Quat facing, Step step)
        {
            if (!config.HeadsAlongVelocity) ReadFacing(facing);
            else if (Maths.LevelLength(step.Velocity) > config.HeadingMinSpeed) goal = Maths.YawOf(step.Velocity);
        }

        void ReadFacing(Quat facing)
        {
            Vec3 forward = facing * Vec3.Forward;
            if (Maths.LevelLength(forward) > NoFacing) goal = Maths.YawOf(forward);
        }
    }
}
