using System;

namespace Camfeel
{
    /// <summary>A rotation, as a unit quaternion in doubles.</summary>
    public struct Quat
    {
        // Radians between two quaternions below which slerp is a plain blend.
        const double SmallAngle = 1e-6;

        public double X, Y, Z, W;

        public Quat(double x, double y, double z, double w) { X = x; Y = y; Z = z; W = w; }

        public static Quat Identity => new Quat(0, 0, 0, 1);

        /// <summary>b, and then a.</summary>
        public static Quat operator *(Quat a, Quat b) => new Quat(
            (a.W * b.X + a.X * b.W) + (a.Y * b.Z - a.Z * b.Y),
            (a.W * b.Y + a.Y * b.W) + (a.Z * b.X - a.X * b.Z),
            (a.W * b.Z + a.Z * b.W) + (a.X * b.Y - a.Y * b.X),
            (a.W * b.W - a.X * b.X) - (a.Y * b.Y + a.Z * b.Z));

        public static Vec3 operator *(Quat q, Vec3 v)
        {
            var axis = new Vec3(q.X, q.Y, q.Z);
            Vec3 twice = Vec3.Cross(axis, v) * 2;
            return v + twice * q.W + Vec3.Cross(axis, twice);
        }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");

        internal Quat Inverse => new Quat(-X, -Y, -Z, W);

        internal Quat Normalized
        {
            get
            {
                double scale = 1 / Math.Sqrt(Dot(this, this));
                return new Quat(X * scale, Y * scale, Z * scale, W * scale);
            }
        }

        /// <summary>A turn about an axis, by as many radians as it is long.</summary>
        internal static Quat FromTurn(Vec3 turn)
        {
            double angle = turn.Length;
            if (angle == 0) return Identity;
            Vec3 axis = turn * (Math.Sin(angle / 2) / angle);
            return new Quat(axis.X, axis.Y, axis.Z, Math.Cos(angle / 2));
        }

        /// <summary>Its axis, as long as its angle the short way round.</summary>
        internal Vec3 ToTurn()
        {
            var axis = new Vec3(X, Y, Z);
            return axis.Normalized * ((W < 0 ? -2 : 2) * Math.Atan2(axis.Length, Math.Abs(W)));
        }

        /// <summary>Radians to the left, and then upwards. The horizon stays level.</summary>
        internal static Quat FromYawPitch(double yaw, double pitch) =>
            new Quat(0, Math.Sin(yaw / 2), 0, Math.Cos(yaw / 2)) *
            new Quat(Math.Sin(pitch / 2), 0, 0, Math.Cos(pitch / 2));

        /// <summary>Banked clockwise about its own line of sight.</summary>
        internal Quat Rolled(double radians) =>
            this * new Quat(0, 0, -Math.Sin(radians / 2), Math.Cos(radians / 2));

        /// <summary>Radians of the shortest turn from a to b.</summary>
        internal static double Angle(Quat a, Quat b)
        {
            // From the chord, because acos of the dot product loses half the digits of a small angle.
            Quat chord = Mix(a, 1, b, -1);
            return 4 * Math.Asin(Math.Min(1, Math.Sqrt(Dot(chord, chord)) / 2));
        }

        /// <summary>Cheaper than Slerp, and as good over one tick.</summary>
        internal static Quat Lerp(Quat a, Quat b, double share) => Mix(a, 1 - share, b, share).Normalized;

        internal static Quat Slerp(Quat a, Quat b, double share)
        {
            double arc = Angle(a, b) / 2;
            if (arc < SmallAngle) return Mix(a, 1 - share, b, share);
            double sin = Math.Sin(arc);
            return Mix(a, Math.Sin((1 - share) * arc) / sin, b, Math.Sin(share * arc) / sin);
        }

        static double Dot(Quat a, Quat b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z + a.W * b.W;

        // A weighted sum, with whichever of b and -b is nearer to a.
        static Quat Mix(Quat a, double keep, Quat b, double take)
        {
            if (Dot(a, b) < 0) take = -take;
            return new Quat(
                a.X * keep + b.X * take, a.Y * keep + b.Y * take,
                a.Z * keep + b.Z * take, a.W * keep + b.W * take);
        }
    }
}
