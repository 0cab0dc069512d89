using System;
using Camfeel.Internal;

namespace Camfeel
{
    /// <summary>reference-trace.json, in the shape that JsonUtility reads.</summary>
    [Serializable]
    public sealed class ReferenceTrace
    {
        public string format;
        public double[] records;
    }

    public struct CheckResult
    {
        public bool Passed;
        public string Message;
        /// <summary>The worst differences from the workbench, in metres and radians.</summary>
        public double PositionError, RotationError;
    }

    public static class SelfCheck
    {
        /// <summary>Plays the trace, and compares each pose with the workbench's.</summary>
        /// <param name="onPose">Sees each pose that is compared.</param>
        /// <param name="nextPreset">What the trace changes to, where it changes preset. By default, the same one.</param>
        public static CheckResult Run(
            CameraPreset preset, ReferenceTrace trace, Action<RigPose> onPose = null, CameraPreset nextPreset = null)
        {
            if (trace?.format != "camfeel-trace" || trace.records == null)
                return new CheckResult { Message = "That is not a reference trace." };
            return new Replay(preset, nextPreset ?? preset, trace.records, onPose).Run();
        }
    }
}
