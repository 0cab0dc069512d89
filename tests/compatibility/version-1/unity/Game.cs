// A game written against the first release: it uses every public name, and prints what it gets.
// printed.txt is what it printed then. Neither file is ever edited.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using Camfeel;
using UnityEngine;

static class Game
{
    static void Print(string label, params object[] values) => Console.WriteLine(label + " " + string.Join(" ", values.Select(Text)));

    static string Text(object value)
    {
        if (value is double[]) return string.Join(" ", ((double[])value).Select(each => Text(each)));
        if (value is Vec3) return Text(new[] { ((Vec3)value).X, ((Vec3)value).Y, ((Vec3)value).Z });
        if (value is Quat) return Text(new[] { ((Quat)value).X, ((Quat)value).Y, ((Quat)value).Z, ((Quat)value).W });
        return value is double ? ((double)value).ToString("F9", CultureInfo.InvariantCulture) : value.ToString();
    }

    static void PrintPose(string label, RigPose pose) => Print(
        label, pose.Position, pose.Rotation, pose.FieldOfView, pose.OrthographicSize, pose.Followed, pose.Velocity, pose.LookPitch);

    static void Main(string[] args)
    {
        string json = File.ReadAllText(Path.Combine(args[0], "preset.json"));
        CameraPreset preset = CameraPreset.FromJson(json, Json.Overwrite);
        PrintPreset(preset);
        UseValues();
        Play(preset);
        // Built by hand, with the reader that Unity has.
        var edited = Json.Read<CameraPreset>(json);
        edited.lens = new CameraPreset.Lens
        {
            projection = "orthographic", fov = 50, widenBy = 0, aspect = 2, fullSpeed = 9, widenTime = 1,
            pixelsPerMetre = 32, designHeight = 360,
        };
        edited.framing.bounds.keep = "view";
        edited.timestep.mode = "frame";
        edited.heading.enabled = false;
        Play(edited);

        var rail = new CameraRail(preset);
        rail.ShiftOrigin(new Vec3(1, 2, 3));
        Print("rail", rail.Length, rail.Duration);
        PrintPose("ridden", rail.PoseAt(4.5, new Vec3(1, 0, 2)));

        var trace = Json.Read<ReferenceTrace>(File.ReadAllText(Path.Combine(args[0], "reference-trace.json")));
        int seen = 0;
        CheckResult result = SelfCheck.Run(preset, trace, onPose: pose => seen++, nextPreset: preset);
        Print("check", trace.format, trace.records.Length, seen, result.Passed, result.Message, result.PositionError, result.RotationError);
        Print("no trace", SelfCheck.Run(preset, new ReferenceTrace()).Passed);
        try { new CameraRig(new CameraPreset()); }
        catch (ArgumentException) { Print("refused", true); }
    }

    static void PrintPreset(CameraPreset preset)
    {
        Print("preset", preset.format, preset.version, preset.engine, preset.name);
        CameraPreset.Timestep timestep = preset.timestep;
        Print("timestep", timestep.mode, timestep.hz, timestep.maxFrameDt, timestep.interpolate);
        CameraPreset.Follow follow = preset.follow;
        Print("follow", follow.law, follow.solver, follow.targetSampling, follow.axes, follow.dampingRatio, follow.stiffness,
            follow.feedForward, follow.factor, follow.rate, follow.speed, follow.smoothTime, follow.clamp,
            follow.hasMaxSpeed, follow.hasMaxLag, follow.maxSpeed, follow.maxLag);
        CameraPreset.Heading heading = preset.heading;
        Print("heading", heading.enabled, heading.source, heading.dampingRatio, heading.stiffness, heading.minSpeed);
        CameraPreset.Orbit orbit = preset.orbit;
        Print("orbit", orbit.enabled, orbit.minPitch, orbit.maxPitch);
        CameraPreset.Framing framing = preset.framing;
        Print("framing", framing.pivot, framing.offset, framing.aimOffset);
        CameraPreset.LookAhead lookAhead = framing.lookAhead;
        Print("lookAhead", lookAhead.enabled, lookAhead.time, lookAhead.smoothing, lookAhead.maxDistance);
        CameraPreset.DeadZone deadZone = framing.deadZone;
        Print("deadZone", deadZone.enabled, deadZone.min, deadZone.max);
        CameraPreset.HoldHeight holdHeight = framing.holdHeight;
        Print("holdHeight", holdHeight.enabled, holdHeight.rise, holdHeight.fall);
        CameraPreset.Bounds bounds = framing.bounds;
        Print("bounds", bounds.enabled, bounds.keep, bounds.min, bounds.max);
        CameraPreset.Collision collision = preset.collision;
        Print("collision", collision.enabled, collision.radius, collision.margin, collision.pullInTime, collision.easeOutTime);
        CameraPreset.Aim aim = preset.aim;
        Print("aim", aim.enabled, aim.dampingRatio, aim.stiffness);
        CameraPreset.Lens lens = preset.lens;
        Print("lens", lens.projection, lens.fov, lens.widenBy, lens.aspect, lens.fullSpeed, lens.widenTime, lens.pixelsPerMetre, lens.designHeight);
        CameraPreset.Rail rail = preset.rail;
        Print("rail", rail.enabled, rail.closed, rail.hasLookAt, rail.rider, rail.timing, rail.easing, rail.orientation, rail.duration,
            rail.length, rail.lookAt, rail.positions, rail.inHandles, rail.outHandles, rail.stations, rail.rolls, rail.rollSlopes,
            rail.lookStations, rail.lookRotations);
        CameraPreset.ArcTable table = rail.table;
        CameraPreset.UpVectors ups = rail.ups;
        Print("tables", table.distances, table.segments, table.coefficients.Length, ups.parameters.Length, ups.distances.Length, ups.vectors.Length, ups.twist);
    }

    static void UseValues()
    {
        Vec3 a = new Vec3(1, 2, 3), b = new Vec3 { X = 4, Y = 6, Z = -1 };
        var turn = new Quat(0, 0.6, 0, 0.8);
        Print("values", a + b, a - b, -a, a * 2, a / 4, turn * turn, turn * a, Quat.Identity, a.ToString(), Quat.Identity.ToString());
    }

    // Everything beyond z = -3 is solid.
    static bool Wall(ref Sweep sweep)
    {
        double clear = sweep.Origin.Z + 3 - sweep.Radius;
        sweep.Normal = new Vec3(0, 0, 1);
        sweep.StartedInside = clear < 0;
        sweep.Distance = clear < 0 ? -clear : clear / -sweep.Direction.Z;
        return clear < 0 || (sweep.Direction.Z < 0 && sweep.Distance <= sweep.Length);
    }

    static void Play(CameraPreset preset)
    {
        var rig = new CameraRig(preset) { Sweep = new SweepCallback(Wall) };
        Print("rig", rig.TickLength, rig.Sweep != null);
        var input = new RigInput(new Vec3(0, 0, 0), Quat.Identity);
        for (int frame = 0; frame < 100; frame++)
        {
            input.Position += new Vec3(0.08, frame % 20 < 10 ? 0.05 : -0.05, 0.03);
            input.Rotation = new Quat(0, Math.Sin(frame / 90.0), 0, Math.Cos(frame / 90.0));
            input.Velocity = frame < 50 ? (Vec3?)null : new Vec3(4, 0, 2);
            input.Grounded = frame % 20 == 0;
            input.LookYaw = frame;
            input.LookPitch = -frame;
            input.Aspect = 1.6;
            if (frame == 20)
            {
                rig.Cut(jump: new Vec3(5, 0, 0), keepsVelocity: true);
                input.Position.X += 5;
            }
            if (frame == 30)
            {
                rig.ShiftOrigin(move: new Vec3(2, 0, 0));
                input.Position.X -= 2;
            }
            if (frame == 40) rig.SetBounds(min: new Vec3(-20, -20, -20), max: new Vec3(3, 20, 20));
            if (frame == 50) rig.ResetBounds();
            if (frame == 60) rig.SetPreset(preset: preset);
            if (frame == 70) rig.Teleport(input: input);
            if (frame >= 80) rig.Tick(input, deltaTime: 0.02);
            RigPose pose = frame < 80 ? rig.Update(input, deltaTime: 0.017) : rig.Pose(input, blend: 0.4);
            if (frame % 10 == 5) PrintPose("frame", pose);
        }
    }

    // The stubs of Unity do nothing, so this is compiled and never run.
    internal static void UseComponent(CamfeelCamera follow, Transform player, TextAsset text)
    {
        follow.target = follow.targetRoot = player;
        follow.preset = follow.referenceTrace = text;
        follow.collisionMask = 1;
        follow.poseOnly = true;
        follow.liveFile = "preset.json";
        follow.Posed += pose => follow.Apply(pose);
        follow.Look(yawBy: 1f, pitchBy: 2f);
        follow.LookYaw += 1.0;
        follow.LookPitch += 1.0;
        follow.RailTime += 1.0;
        follow.Grounded = !follow.Grounded;
        follow.RidesRail = !follow.RidesRail;
        follow.Velocity = follow.Velocity ?? follow.Pose.Velocity.ToVector3();
        follow.Teleport();
        follow.Cut(player.position);
        follow.Cut(jump: player.position, keepsVelocity: false);
        follow.ShiftOrigin(move: player.position);
        follow.SetBounds(bounds: new Bounds());
        follow.ResetBounds();
        bool isTaken = follow.SetPreset(json: text.text);
        CameraRig rig = follow.Rig;
        CameraRail rail = follow.Rail;
        Quaternion turn = UnityConversions.ToQuaternion(player.rotation.ToQuat());
        Print("component", isTaken, rig, rail, turn, player.position.ToVec3(), (MonoBehaviour)follow);
    }
}
