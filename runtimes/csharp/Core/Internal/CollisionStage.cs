using System;

namespace Camfeel.Internal
{
    /// <summary>Keeps the pivot in sight of the target, and the camera in sight of the pivot.</summary>
    internal sealed class CollisionStage : Stage
    {
        readonly Probe probe;
        CollisionSettings settings;
        double share = 1; // Of the boom's length, that the camera has eased to.
        Ticks<double> ticks;
        Vec3 lastFree; // Where the camera would have been with no collision, on the last step.

        public CollisionStage(Probe probe) { this.probe = probe; }

        bool IsOn => settings != null && probe.Sweep != null;

        public override void Configure(RigSettings next)
        {
            // Avoiding walls does its own pulling in.
            settings = Avoid.Rules.ApplyTo(next) ? null : next.Collision;
            if (settings == null) share = 1;
        }

        public override void Snap(Shot shot) => Settle(shot, null);
        public override void Advance(Shot shot, double dt) => Settle(shot, dt);
        public override void Jump(Shot shot) => Settle(shot, 0);

        public override void Retune(Shot shot, Boom before)
        {
            Settle(shot, 0);
            ticks.Hold(share);
        }

        public override void MoveBy(Vec3 move) => lastFree += move;
        public override void EndTick() => ticks.Push(share);

        // A frame is never nearer to a wall than a tick would be, whatever the player's look has done.
        public override void Show(Shot frame, double blend)
        {
            if (!IsOn) return;
            Boom boom = frame.Boom;
            Vec3 pivot = HoldPivot(frame, stops: false);
            double room = boom.Length > 0 ? RoomAlong(pivot, boom.Arm / boom.Length, boom) / boom.Length : 0;
            frame.Pose.Position = pivot + boom.Arm * Math.Min(ticks.At(blend), room);
        }

        // Eases the boom's length for dt, or with null goes straight to where it would end.
        void Settle(Shot shot, double? dt)
        {
            shot.BoomShare = 1;
            if (!IsOn) return;
            Boom boom = shot.Boom;
            Vec3 pivot = HoldPivot(shot, stops: true), drift = pivot + boom.Arm - lastFree;
            lastFree = pivot + boom.Arm;
            if (boom.Length == 0) return;

            double room = RoomAlong(pivot, boom.Arm / boom.Length, boom);
            double ahead = dt > 0 && settings.PullInTime > 0 ? RoomAhead(pivot, drift, boom, dt.Value) : room;
            double spare = Math.Max(0, Math.Min(room, ahead) - settings.Margin);
            double wanted = spare < boom.Length - Maths.NoLength ? spare / boom.Length : 1;
            double ease = Maths.EaseShare(wanted < share ? settings.PullInTime : settings.EaseOutTime, dt ?? 0);
            shot.BoomShare = share = dt == null ? wanted : Math.Min(Maths.Lerp(share, wanted, ease), room / boom.Length);
        }

        // Slides the followed point along whatever is between the target and the pivot, and gives the pivot.
        // If it stops, the velocity loses what points back into the wall.
        Vec3 HoldPivot(Shot shot, bool stops)
        {
            Vec3 free = shot.Pose.Followed + shot.Boom.Pivot, eye = shot.Target + Vec3.Up * shot.Boom.Pivot.Y;
            Contact? wall = probe.Between(ref eye, free, settings.Radius + 2 * Probe.Skin);
            if (wall == null) return free;
            Vec3 slid = free - wall.Value.Normal * Vec3.Dot(wall.Value.Rest, wall.Value.Normal);
            // In a corner, sliding along one wall leads into the other.
            Vec3 pivot = probe.Between(ref eye, slid, settings.Radius + Probe.Skin)?.Centre ?? slid;
            Vec3 push = pivot - free;
            shot.Pose.Followed += push;
            if (stops && Vec3.Dot(shot.Pose.Velocity, push) < 0) shot.Pose.Velocity = shot.Pose.Velocity.Flatten(push.Normalized);
            return pivot;
        }

        // Metres that the camera could go, up to the boom's length and the margin.
        double RoomAlong(Vec3 pivot, Vec3 direction, Boom boom)
        {
            double reach = boom.Length + settings.Margin;
            return probe.Along(pivot, direction, reach, settings.Radius)?.Distance ?? reach;
        }

        // The same where the boom is about to be, so that the camera moves in before it is blocked.
        double RoomAhead(Vec3 pivot, Vec3 drift, Boom boom, double dt)
        {
            Vec3 along = boom.Arm / boom.Length;
            // Never more than 45 degrees ahead, however fast the player flicks the view.
            Vec3 lead = (drift.Flatten(along) * (settings.PullInTime / dt / boom.Length)).ClampLength(1);
            return RoomAlong(pivot, (along + lead).Normalized, boom);
        }
    }
}
