namespace Camfeel.Internal
{
    /// <summary>What every stage knows of the step that is running.</summary>
    internal sealed class Step
    {
        public double Dt;
        /// <summary>The target when the step ends.</summary>
        public Vec3 Target, Velocity;
        /// <summary>The frame in which settings that have one value for each axis apply.</summary>
        public Quat Axes = Quat.Identity;
    }
}
