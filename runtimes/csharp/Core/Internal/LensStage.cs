using System;

namespace Camfeel.Internal
{
    /// <summary>A field of view that widens with the target's speed.</summary>
    internal sealed class LensStage : Stage
    {
        const double Widest = 179 * Math.PI / 180;

        LensSettings settings;
        double height, widenBy;
        double haste; // The eased share of full speed.
        Ticks<double> ticks;

        double Fov => Math.Min(Widest, settings.Fov + widenBy * haste);

        /// <summary>At the origin, with the lens at rest.</summary>
        public static View RestingView(LensSettings lens) =>
            new View { Rotation = Quat.Identity, Fov = lens.Fov, Height = ViewHeightOf(lens) };

        public override void Configure(RigSettings next)
        {
            settings = next.Lens;
            height = ViewHeightOf(settings);
            widenBy = height > 0 ? 0 : settings.WidenBy;
        }

        public override void Snap(Shot shot)
        {
            haste = 0;
            Write(shot, Fov);
        }

        public override void Advance(Shot shot, double dt)
        {
            double wanted = Math.Min(1, shot.TargetVelocity.Length / settings.FullSpeed);
            if (widenBy != 0) haste = Maths.Lerp(haste, wanted, Maths.EaseShare(settings.WidenTime, dt));
            Write(shot, Fov);
        }

        public override void Retune(Shot shot, Boom before)
        {
            Advance(shot, 0);
            ticks.Hold(Fov);
        }

        public override void EndTick() => ticks.Push(Fov);
        public override void Show(Shot frame, double blend) => Write(frame, ticks.At(blend));

        static double ViewHeightOf(LensSettings lens) =>
            lens.Projection == LensProjection.Orthographic ? lens.DesignHeight / lens.PixelsPerMetre : 0;

        void Write(Shot shot, double fov)
        {
            shot.Pose.Fov = fov;
            shot.Pose.Height = height;
        }
    }
}
