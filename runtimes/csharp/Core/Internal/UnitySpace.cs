namespace Camfeel.Internal
{
    /// <summary>
    /// The camera's maths is the workbench's, in canonical space: right-handed, with -Z forward and
    /// radians to the left and upwards. Everything that enters or leaves is converted here.
    /// </summary>
    internal static class UnitySpace
    {
        /// <summary>Either way. It subtracts from 0 so as not to make a -0, which Atan2 would notice.</summary>
        public static Vec3 Mirror(Vec3 v) => new Vec3(v.X, v.Y, 0 - v.Z);

        public static Quat Mirror(Quat q) => new Quat(0 - q.X, 0 - q.Y, q.Z, q.W);

        /// <summary>One entry of a preset's flat list.</summary>
        public static Vec3 Vector(double[] list, int index = 0) =>
            Mirror(new Vec3(list[3 * index], list[3 * index + 1], list[3 * index + 2]));

        public static Quat Rotation(double[] list, int index) =>
            Mirror(new Quat(list[4 * index], list[4 * index + 1], list[4 * index + 2], list[4 * index + 3]));

        /// <summary>The mirror swaps a box's near and far sides.</summary>
        public static void Box(double[] min, double[] max, out Vec3 low, out Vec3 high)
        {
            low = Vec3.Min(Vector(min), Vector(max));
            high = Vec3.Max(Vector(min), Vector(max));
        }

        /// <summary>From degrees to the right or downwards.</summary>
        public static double LookAngle(double degrees) => 0 - degrees * Maths.RadiansPerDegree;

        public static RigInput ToCanonical(RigInput input)
        {
            input.Position = Mirror(input.Position);
            input.Rotation = Mirror(input.Rotation);
            if (input.Velocity.HasValue) input.Velocity = Mirror(input.Velocity.Value);
            input.LookYaw = LookAngle(input.LookYaw);
            input.LookPitch = LookAngle(input.LookPitch);
            return input;
        }

        public static RigPose Pose(
            Vec3 position, Quat rotation, Vec3 followed, Vec3 velocity, double fov, double viewHeight, double lookPitch) =>
            new RigPose
            {
                Position = Mirror(position),
                Rotation = Mirror(rotation),
                Followed = Mirror(followed),
                Velocity = Mirror(velocity),
                FieldOfView = fov / Maths.RadiansPerDegree,
                OrthographicSize = viewHeight / 2,
                LookPitch = 0 - lookPitch / Maths.RadiansPerDegree,
            };

        /// <summary>Asks the game about a canonical sweep. An answer that is not finite counts as no hit.</summary>
        public static bool Cast(SweepCallback callback, ref Sweep sweep)
        {
            var asked = new Sweep
            {
                Origin = Mirror(sweep.Origin),
                Direction = Mirror(sweep.Direction),
                Length = sweep.Length,
                Radius = sweep.Radius,
            };
            if (!callback(ref asked) || !Maths.IsFinite(asked.Distance) || !asked.Normal.IsFinite) return false;
            sweep.Distance = asked.Distance;
            sweep.Normal = Mirror(asked.Normal);
            sweep.StartedInside = asked.StartedInside;
            return true;
        }
    }
}
