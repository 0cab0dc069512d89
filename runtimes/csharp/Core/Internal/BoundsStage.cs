using System;

namespace Camfeel.Internal
{
    /// <summary>Where the followed point may be, so that the view or the camera stays inside a box.</summary>
    internal sealed class BoundsStage
    {
        // An edge of the view near the horizon counts as at most this many times as far as its middle.
        const double FurthestEdge = 4;
        // Settles a view at exactly 45 degrees the same way in every runtime.
        const double TieMargin = 1e-6;

        RigConfig config;
        Vec3 min, max;
        // The game's own bounds outlast a change of preset, and so does a shift of the origin.
        bool isGiven;
        Vec3 moved;
        Vec3 low, high; // The followed point's limits, from Fit.

        public bool IsOn => isGiven || config.HasBounds;

        public void Configure(RigConfig next)
        {
            config = next;
            if (isGiven) return;
            min = config.BoundsMin + moved;
            max = config.BoundsMax + moved;
        }

        public void Set(Vec3 corner, Vec3 opposite)
        {
            isGiven = true;
            min = Vec3.Min(corner, opposite);
            max = Vec3.Max(opposite, corner);
        }

        public void Reset()
        {
            isGiven = false;
            Configure(config);
        }

        public void MoveBy(Vec3 move)
        {
            min += move;
            max += move;
            moved += move;
        }

        /// <summary>Works out the limits for one view.</summary>
        public void Fit(Boom boom, double fov, double aspect)
        {
            if (config.BoundsKeepCamera)
            {
                low = min - boom.Offset;
                high = max - boom.Offset;
                return;
            }

            Vec3 depth = NearestAxis(boom.Rotation * Vec3.Forward);
            double half = config.ViewHeight > 0 ? config.ViewHeight / 2 : Math.Tan(fov / 2);
            for (int i = 0; i < 4; i++)
            {
                var onScreen = new Vec3((i % 2 == 0 ? -half : half) * aspect, i < 2 ? -half : half, 0);
                Vec3 corner = MeetPlane(boom, onScreen, depth);
                low = i == 0 ? min - corner : Vec3.Max(low, min - corner);
                high = i == 0 ? max - corner : Vec3.Min(high, max - corner);
            }

            // Where the view is wider than the level, it stays in the middle.
            Vec3 middle = (low + high) * 0.5;
            low = Vec3.Min(low, middle);
            high = Vec3.Max(high, middle);
            if (depth.X != 0) Free(out low.X, out high.X);
            else if (depth.Y != 0) Free(out low.Y, out high.Y);
            else Free(out low.Z, out high.Z);
        }

        public Vec3 Limit(Vec3 point) => point.Clamp(low, high);

        /// <summary>As Limit, and takes from the velocity what points out.</summary>
        public void Stop(ref Vec3 point, ref Vec3 velocity)
        {
            if (velocity.X < 0 ? point.X < low.X : point.X > high.X) velocity.X = 0;
            if (velocity.Y < 0 ? point.Y < low.Y : point.Y > high.Y) velocity.Y = 0;
            if (velocity.Z < 0 ? point.Z < low.Z : point.Z > high.Z) velocity.Z = 0;
            point = Limit(point);
        }

        static void Free(out double from, out double to)
        {
            from = double.NegativeInfinity;
            to = double.PositiveInfinity;
        }

        // The signed world axis nearest to the line of sight. The level's plane lies across it.
        static Vec3 NearestAxis(Vec3 sight)
        {
            double x = Math.Abs(sight.X), y = Math.Abs(sight.Y), z = Math.Abs(sight.Z);
            if (y + TieMargin >= Math.Max(x, z)) return new Vec3(0, sight.Y / y, 0);
            return x > z + TieMargin ? new Vec3(sight.X / x, 0, 0) : new Vec3(0, 0, sight.Z / z);
        }

        // From the followed point to where a corner of the view meets the level's plane.
        Vec3 MeetPlane(Boom boom, Vec3 onScreen, Vec3 depth)
        {
            Vec3 forward = boom.Rotation * Vec3.Forward, aside = boom.Rotation * onScreen;
            bool isFlat = config.ViewHeight > 0;
            Vec3 start = isFlat ? boom.Offset + aside : boom.Offset;
            Vec3 ray = isFlat ? forward : forward + aside;
            double closing = Math.Max(Vec3.Dot(ray, depth), Vec3.Dot(forward, depth) / FurthestEdge);
            return start - ray * (Vec3.Dot(start, depth) / closing);
        }
    }
}
