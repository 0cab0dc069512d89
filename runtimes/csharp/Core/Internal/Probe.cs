using System;

namespace Camfeel.Internal
{
    /// <summary>Where a sphere's centre was when it touched something, and the normal of that surface.</summary>
    internal struct Contact
    {
        public Vec3 Centre, Normal;
        /// <summary>Metres that the sphere had gone.</summary>
        public double Distance;
        /// <summary>The part of its move that it did not make.</summary>
        public Vec3 Rest;
    }

    /// <summary>Asks the game about the level.</summary>
    internal sealed class Probe
    {
        /// <summary>Metres. Each sweep's sphere is this much smaller than the last, so it never starts touching.</summary>
        public const double Skin = 0.001;
        // Tries at moving a sphere out of what it started in. Each overshoots ten times as far.
        const int Escapes = 4;

        public SweepCallback Sweep;
        /// <summary>How many it has made since this was last set to 0.</summary>
        public int Sweeps;

        /// <summary>Whether the latest sphere was inside something from the start.</summary>
        public bool StartedInside { get; private set; }

        /// <summary>What a sphere meets along a line. Rounding can start one inside a wall, which counts as nothing.</summary>
        public Contact? Along(Vec3 origin, Vec3 direction, double length, double radius)
        {
            Contact? contact = Cast(origin, direction, length, radius);
            return StartedInside ? null : contact;
        }

        /// <summary>The same, on the way from one point to another.</summary>
        public Contact? Towards(Vec3 from, Vec3 to, double radius) => Along(from, DirectionOf(to - from), (to - from).Length, radius);

        /// <summary>What a sphere meets between two points. If it starts inside something, the first is moved out.</summary>
        public Contact? Between(ref Vec3 from, Vec3 to, double radius)
        {
            for (int escape = 0; escape <= Escapes; escape++)
            {
                Contact? contact = Cast(from, DirectionOf(to - from), (to - from).Length, radius);
                if (!StartedInside) return contact;
                from += contact.Value.Normal * (contact.Value.Distance + Skin * Math.Pow(10, escape));
            }
            return null;
        }

        static Vec3 DirectionOf(Vec3 line) => line.Length < Maths.NoLength ? Vec3.Up : line.Normalized;

        // An answer that is not finite counts as no hit.
        Contact? Cast(Vec3 origin, Vec3 direction, double length, double radius)
        {
            Sweeps = unchecked(Sweeps + 1);
            var query = new Sweep
            {
                Origin = UnitySpace.Mirror(origin), Direction = UnitySpace.Mirror(direction), Length = length, Radius = radius,
            };
            bool hits = Sweep != null && Sweep(ref query) && Maths.IsFinite(query.Distance) && query.Normal.IsFinite;
            StartedInside = hits && query.StartedInside;
            if (!hits) return null;
            return new Contact
            {
                Centre = origin + direction * query.Distance,
                Normal = UnitySpace.Mirror(query.Normal),
                Distance = query.Distance,
                Rest = direction * (length - query.Distance),
            };
        }
    }
}
