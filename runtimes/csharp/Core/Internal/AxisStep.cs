namespace Camfeel.Internal
{
    /// <summary>
    /// One step of one axis. Every law and solver is linear, so six numbers describe it. The gap runs to
    /// where the goal is when the step ends, and the travel is how far the goal moved during it.
    /// </summary>
    internal struct AxisStep
    {
        /// <summary>What the move and the next velocity each take of the gap, the velocity and the travel.</summary>
        readonly Vec3 move, nextVelocity;

        public AxisStep(Vec3 move, Vec3 nextVelocity)
        {
            this.move = move;
            this.nextVelocity = nextVelocity;
        }

        /// <summary>Closes a share of the gap. Such a law has no velocity of its own, so it reports move / dt.</summary>
        public static AxisStep Closing(double share, double dt) =>
            new AxisStep(new Vec3(share, 0, 0), dt > 0 ? new Vec3(share / dt, 0, 0) : new Vec3(0, 1, 0));

        /// <summary>How much of a gap it closes from rest.</summary>
        public double ShareOfGap => move.X;

        /// <summary>Returns the move.</summary>
        public double Advance(double gap, ref double velocity, double travel)
        {
            var state = new Vec3(gap, velocity, travel);
            velocity = Vec3.Dot(nextVelocity, state);
            return Vec3.Dot(move, state);
        }

        public static Vec3 Advance(AxisStep x, AxisStep y, AxisStep z, Vec3 gap, ref Vec3 velocity, Vec3 travel) => new Vec3(
            x.Advance(gap.X, ref velocity.X, travel.X),
            y.Advance(gap.Y, ref velocity.Y, travel.Y),
            z.Advance(gap.Z, ref velocity.Z, travel.Z));
    }
}
