namespace Camfeel.Internal
{
    /// <summary>One cubic of a rail: start + a u + b u² + c u³, for u from 0 to 1.</summary>
    internal sealed class Segment
    {
        // A derivative below this share of its segment's size has no usable direction.
        const double Vanishing = 1e-9;
        // Metres. Far from the origin a shorter chord is mostly rounding, so the tangent stands in.
        const double ShortestChord = 1e-4;
        // A mirror whose normal is shorter than this has nothing to correct.
        const double NoMirror = 1e-9;

        readonly Vec3 start, a, b, c;
        readonly Vec3 arriving; // Kept as it was given, so that a zero handle gives exactly zero.
        readonly double negligible;

        public Segment(Vec3 from, Vec3 outHandle, Vec3 to, Vec3 inHandle)
        {
            start = from;
            a = outHandle * 3;
            arriving = inHandle * -3;
            Vec3 early = a - (to - from), late = arriving - (to - from);
            b = early * -2 - late;
            c = early + late;
            negligible = Vanishing * (a.Length + 4 * Derivative(0.4).Length + arriving.Length) / 6;
        }

        public Vec3 Point(double u) => ((c * u + b) * u + a) * u + start;

        public Vec3 Derivative(double u) => u == 1 ? arriving : (c * (3 * u) + b * 2) * u + a;

        /// <summary>Where the curve stops, it is the way it leaves at u = 0, and elsewhere the way it came.</summary>
        public Vec3 Tangent(double u)
        {
            Vec3 along = Derivative(u);
            if (along.Length <= negligible) along = (c * (6 * u) + b * 2) * (u == 0 ? 1 : -1);
            if (along.Length <= negligible) along = c;
            return along.Normalized;
        }

        /// <summary>Moves an up vector along with no twist, by double reflection.</summary>
        public Vec3 CarryUp(Vec3 up, double fromU, double toU, out double chordLength)
        {
            Vec3 chord = Point(toU) - Point(fromU), tangent = Tangent(fromU);
            chordLength = chord.Length;
            Vec3 first = chordLength < ShortestChord ? tangent : chord.Normalized;
            up = Reflect(up, first);
            Vec3 second = Tangent(toU) - Reflect(tangent, first);
            return second.Length > NoMirror ? Reflect(up, second.Normalized) : up;
        }

        static Vec3 Reflect(Vec3 v, Vec3 normal) => v - normal * (2 * Vec3.Dot(v, normal));
    }
}
