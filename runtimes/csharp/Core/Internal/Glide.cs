using System;

namespace Camfeel.Internal
{
    /// <summary>
    /// Hides a jump of the rig: the camera is shown where it was, and a critical spring takes the
    /// difference away. It is a closed form in the rig's time, so it has no steps.
    /// </summary>
    internal struct Glide
    {
        // Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s.
        const double Omega = 8;
        // Seconds after which a jump of a kilometre has less than a micrometre left.
        const double Duration = 3.25;

        /// <summary>The rig's time at which nothing is left to hide.</summary>
        public double End;
        /// <summary>Whether it set off in sight of the pivot, and so must stay there.</summary>
        public bool AvoidsWalls;

        double start;
        Vec3 gap, drive;

        /// <summary>Back runs from where the rig now is to where it was. A glide in progress keeps its speed.</summary>
        public void Hide(Vec3 back, double time)
        {
            if (back.Length < Maths.NoLength) return;
            gap = Left(time) + back;
            drive = drive * Math.Exp(-Phase(time)) + back;
            start = time;
            End = time + Duration;
        }

        public Vec3 Left(double time) => (gap + drive * Phase(time)) * Math.Exp(-Phase(time));
        public Vec3 Velocity(double time) => (drive * Math.Exp(-Phase(time)) - Left(time)) * Omega;

        double Phase(double time) => Omega * Math.Max(0, time - start);
    }
}
