using System;
using Camfeel.Internal;

namespace Camfeel
{
    /// <summary>preset.json, in the shape that JsonUtility reads. A rig or rail copies what it needs.</summary>
    [Serializable]
    public sealed class CameraPreset
    {
        // JsonUtility leaves a missing field as it was, so each starts as a value that the check refuses.
        const double Unset = double.NaN;

        public string format;
        public int version;
        public string engine, name;
        public Timestep timestep = new Timestep();
        public Follow follow = new Follow();
        public Heading heading = new Heading();
        public Orbit orbit = new Orbit();
        public Framing framing = new Framing();
        public Collision collision = new Collision();
        public Aim aim = new Aim();
        public Lens lens = new Lens();
        public Rail rail = new Rail();

        /// <summary>Reads and checks a preset. Pass JsonUtility.FromJsonOverwrite as the reader.</summary>
        /// <exception cref="ArgumentException">Says why it cannot be played.</exception>
        public static CameraPreset FromJson(string json, Action<string, object> overwrite)
        {
            var preset = new CameraPreset();
            overwrite(json, preset);
            PresetCheck.Check(preset);
            MissingFlags.Check(preset, json, overwrite);
            return preset;
        }

        static double[] UnsetList() => new[] { Unset };

        [Serializable]
        public sealed class Timestep
        {
            public string mode;
            public double hz = Unset, maxFrameDt = Unset;
            public bool interpolate;
        }

        [Serializable]
        public sealed class Follow
        {
            public string law, solver, targetSampling, axes;
            public double[] dampingRatio, stiffness, feedForward, factor, rate, speed, smoothTime;
            public bool clamp, hasMaxSpeed, hasMaxLag;
            public double maxSpeed = Unset, maxLag = Unset;
        }

        [Serializable]
        public sealed class Heading
        {
            public bool enabled;
            public string source;
            public double dampingRatio = Unset, stiffness = Unset, minSpeed = Unset;
        }

        [Serializable]
        public sealed class Orbit
        {
            public bool enabled;
            public double minPitch = Unset, maxPitch = Unset;
        }

        [Serializable]
        public sealed class Framing
        {
            public double[] pivot, offset, aimOffset;
            public LookAhead lookAhead = new LookAhead();
            public DeadZone deadZone = new DeadZone();
            public HoldHeight holdHeight = new HoldHeight();
            public Bounds bounds = new Bounds();
        }

        [Serializable]
        public sealed class LookAhead
        {
            public bool enabled;
            public double[] time;
            public double smoothing = Unset, maxDistance = Unset;
        }

        [Serializable]
        public sealed class DeadZone
        {
            public bool enabled;
            public double[] min, max;
        }

        [Serializable]
        public sealed class HoldHeight
        {
            public bool enabled;
            public double rise = Unset, fall = Unset;
        }

        [Serializable]
        public sealed class Bounds
        {
            public bool enabled;
            public string keep;
            public double[] min, max;
        }

        [Serializable]
        public sealed class Collision
        {
            public bool enabled;
            public double radius = Unset, margin = Unset, pullInTime = Unset, easeOutTime = Unset;
        }

        [Serializable]
        public sealed class Aim
        {
            public bool enabled;
            public double dampingRatio = Unset, stiffness = Unset;
        }

        [Serializable]
        public sealed class Lens
        {
            public string projection;
            public double fov = Unset, widenBy = Unset, aspect = Unset, fullSpeed = Unset, widenTime = Unset;
            public double pixelsPerMetre = Unset, designHeight = Unset;
        }

        [Serializable]
        public sealed class Rail
        {
            public bool enabled, closed, hasLookAt;
            public string rider, timing, easing, orientation;
            public double duration = Unset, length = Unset;
            public double[] lookAt;
            // Cubic Béziers: three numbers for each point, with its handles as offsets from it.
            public double[] positions = UnsetList(), inHandles = UnsetList(), outHandles = UnsetList();
            public ArcTable table = new ArcTable();
            // The progress, 0 to 1, at each point and at the end; and there, degrees of clockwise roll.
            public double[] stations = UnsetList(), rolls = UnsetList(), rollSlopes = UnsetList();
            // Keyed rotations, as x, y, z, w.
            public double[] lookStations = UnsetList(), lookRotations = UnsetList();
            public UpVectors ups = new UpVectors();
        }

        /// <summary>Where each cell starts, and then the length; its segment; six coefficients for its u.</summary>
        [Serializable]
        public sealed class ArcTable
        {
            public double[] distances = UnsetList(), segments = UnsetList(), coefficients = UnsetList();
        }

        /// <summary>Untwisted up vectors at each segment + u, and degrees of twist to spread over a lap.</summary>
        [Serializable]
        public sealed class UpVectors
        {
            public double[] parameters = UnsetList(), distances = UnsetList(), vectors = UnsetList();
            public double twist = Unset;
        }
    }
}
