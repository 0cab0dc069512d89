using System;

namespace Camfeel
{
    /// <summary>A vector in doubles.</summary>
    public struct Vec3
    {
        public double X, Y, Z;

        public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }

        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec3 operator -(Vec3 a) => new Vec3(-a.X, -a.Y, -a.Z);
        public static Vec3 operator *(Vec3 a, double k) => new Vec3(a.X * k, a.Y * k, a.Z * k);
        public static Vec3 operator /(Vec3 a, double k) => new Vec3(a.X / k, a.Y / k, a.Z / k);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");

        internal static Vec3 Zero => default(Vec3);
        internal static Vec3 Up => new Vec3(0, 1, 0);
        /// <summary>In canonical space, and so the opposite of Unity's.</summary>
        internal static Vec3 Forward => new Vec3(0, 0, -1);

        internal double this[int axis]
        {
            get { return axis == 0 ? X : axis == 1 ? Y : Z; }
            set { this = new Vec3(axis == 0 ? value : X, axis == 1 ? value : Y, axis == 2 ? value : Z); }
        }

        internal double Length => Math.Sqrt(Dot(this, this));
        internal bool IsFinite => Internal.Maths.IsFinite(X + Y + Z);

        /// <summary>Of length 1, unless it has none.</summary>
        internal Vec3 Normalized
        {
            get
            {
                double length = Length;
                return length > 0 ? this / length : this;
            }
        }

        internal static double Dot(Vec3 a, Vec3 b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z;

        internal static Vec3 Cross(Vec3 a, Vec3 b) =>
            new Vec3(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);

        internal static Vec3 Scale(Vec3 a, Vec3 b) => new Vec3(a.X * b.X, a.Y * b.Y, a.Z * b.Z);
        internal static Vec3 Lerp(Vec3 a, Vec3 b, double share) => a + (b - a) * share;

        internal static Vec3 Min(Vec3 a, Vec3 b) =>
            new Vec3(b.X < a.X ? b.X : a.X, b.Y < a.Y ? b.Y : a.Y, b.Z < a.Z ? b.Z : a.Z);

        internal static Vec3 Max(Vec3 a, Vec3 b) =>
            new Vec3(b.X > a.X ? b.X : a.X, b.Y > a.Y ? b.Y : a.Y, b.Z > a.Z ? b.Z : a.Z);

        internal Vec3 Clamp(Vec3 min, Vec3 max) => Min(Max(this, min), max);

        internal Vec3 ClampLength(double most)
        {
            double length = Length;
            return length > most ? this * (most / length) : this;
        }

        /// <summary>Without the part that lies along a unit vector.</summary>
        internal Vec3 Flatten(Vec3 normal) => this - normal * Dot(this, normal);
    }
}
