using UnityEngine;

namespace Camfeel
{
    /// <summary>Between the core's doubles and Unity's floats. The axes are the same.</summary>
    public static class UnityConversions
    {
        public static Vector3 ToVector3(this Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);
        public static Quaternion ToQuaternion(this Quat q) => new Quaternion((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);
        public static Vec3 ToVec3(this Vector3 v) => new Vec3(v.x, v.y, v.z);
        public static Quat ToQuat(this Quaternion q) => new Quat(q.x, q.y, q.z, q.w);
    }
}
