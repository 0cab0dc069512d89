namespace Camfeel
{
    /// <summary>A sphere moved along a line: the rig's question, and the game's answer.</summary>
    public struct Sweep
    {
        public Vec3 Origin;
        /// <summary>Of length 1.</summary>
        public Vec3 Direction;
        public double Length, Radius;

        /// <summary>How far it goes before it touches. If it started inside, along Normal to get out.</summary>
        public double Distance;
        /// <summary>Out of the surface, of length 1.</summary>
        public Vec3 Normal;
        public bool StartedInside;
    }

    /// <summary>Returns whether the sphere touches anything but the target, and if so fills in the answer.</summary>
    public delegate bool SweepCallback(ref Sweep sweep);
}
