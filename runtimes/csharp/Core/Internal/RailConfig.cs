using System;

namespace Camfeel.Internal
{
    /// <summary>A copy of a checked rail, in canonical space.</summary>
    internal sealed class RailConfig
    {
        public readonly double Length, Duration;
        public readonly bool IsClosed, IsTimedByDistance, WatchesTarget, HasLookAt;
        public readonly Easing Easing;
        public readonly Vec3 LookAt;
        public readonly Segment[] Segments;

        public readonly double[] CellStarts, CellCoefficients;
        public readonly int[] CellSegments;

        public readonly double[] Stations, Rolls, RollSlopes;

        public readonly double[] LookStations;
        public readonly Quat[] Looks;

        public readonly double[] UpParameters, UpDistances;
        public readonly Vec3[] Ups;
        public readonly double Twist;

        public RailConfig(CameraPreset.Rail rail)
        {
            Length = rail.length;
            Duration = rail.duration;
            IsClosed = rail.closed;
            IsTimedByDistance = rail.timing == "distance";
            WatchesTarget = rail.orientation == "target";
            HasLookAt = rail.hasLookAt;
            Easing = new Easing(rail.easing);
            LookAt = UnitySpace.Vector(rail.lookAt);

            int points = rail.positions.Length / 3;
            Segments = new Segment[IsClosed ? points : points - 1];
            for (int from = 0; from < Segments.Length; from++)
            {
                int to = (from + 1) % points;
                Segments[from] = new Segment(
                    UnitySpace.Vector(rail.positions, from), UnitySpace.Vector(rail.outHandles, from),
                    UnitySpace.Vector(rail.positions, to), UnitySpace.Vector(rail.inHandles, to));
            }

            CellStarts = Copy(rail.table.distances);
            CellCoefficients = Copy(rail.table.coefficients);
            CellSegments = Array.ConvertAll(rail.table.segments, index => (int)index);

            Stations = Copy(rail.stations);
            Rolls = Array.ConvertAll(rail.rolls, ToRadians);
            RollSlopes = Array.ConvertAll(rail.rollSlopes, ToRadians);

            LookStations = Copy(rail.lookStations);
            Looks = new Quat[LookStations.Length];
            for (int i = 0; i < Looks.Length; i++) Looks[i] = UnitySpace.Rotation(rail.lookRotations, i);

            UpParameters = Copy(rail.ups.parameters);
            UpDistances = Copy(rail.ups.distances);
            Ups = new Vec3[UpParameters.Length];
            for (int i = 0; i < Ups.Length; i++) Ups[i] = UnitySpace.Vector(rail.ups.vectors, i);
            Twist = ToRadians(rail.ups.twist);
        }

        static double[] Copy(double[] list) => (double[])list.Clone();
        static double ToRadians(double degrees) => degrees * Maths.RadiansPerDegree;
    }
}
