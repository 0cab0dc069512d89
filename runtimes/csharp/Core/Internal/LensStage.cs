using System;

namespace Camfeel.Internal
{
    /// <summary>A field of view that widens with the target's speed.</summary>
    internal sealed class LensStage
    {
        const double Widest = 179 * Math.PI / 180;

        RigConfig config;
        double haste; // The eased share of full speed.

        /// <summary>Vertical, in radians.</summary>
        public double Fov => Math.Min(Widest, config.Fov + config.WidenBy * haste);

        public void Configure(RigConfig next) => config = next;

        public void Snap() => haste = 0;

        public void Advance(Step step)
        {
            if (config.WidenBy == 0) return;
            double wanted = Math.Min(1, step.Velocity.Length / config.FullSpeed);
            haste = Maths.Lerp(haste, wanted, Maths.EaseShare(config.WidenTime, step.Dt));
        }
    }
}
