// A preset once it has been checked, in canonical space. Each enum is in the order of its words in CamfeelPreset.h.
#pragma once

#include "CamfeelMath.h"

#include <cstddef>
#include <vector>

namespace Camfeel::Detail
{
enum class ELaw { Spring, Lerp, Exponential, InterpTo, SmoothDamp };
enum class ESolver { Exact, ExplicitEuler, SemiImplicitEuler, Verlet, RungeKutta };
enum class EEasing { Linear, Smoothstep, Smootherstep, EaseIn, EaseOut };

struct FClockSettings
{
	/** Ticks a second, or 0 for one step a frame. */
	double Hz = 0;
	double MaxFrameDt = 0;
	bool bInterpolate = false;
};

struct FFollowSettings
{
	ELaw Law = ELaw::Spring;
	ESolver Solver = ESolver::Exact;
	/** Whether the goal moves steadily through a step, or is at its end all along. */
	bool bLinearGoal = true;
	/** One value for each axis. */
	FVec3 DampingRatio, Stiffness, FeedForward, Factor, Rate, Speed, SmoothTime;
	bool bClamp = true;
	std::optional<double> MaxSpeed, MaxLag;
	bool bInHeadingAxes = false;
};

struct FSpring { double DampingRatio = 1, Stiffness = 1; };
struct FHeadingSettings { FSpring Spring; bool bFromVelocity = false; double MinSpeed = 0; };
struct FOrbitSettings { double MinPitch = 0, MaxPitch = 0; };
struct FLookAheadSettings { FVec3 Time; double Smoothing = 0, MaxDistance = 0; };
struct FHoldHeightSettings { double Rise = 0, Fall = 0; };
struct FBoundsSettings { bool bKeepsCamera = false; FExtents Box; };
struct FCollisionSettings { double Radius = 0, Margin = 0, PullInTime = 0, EaseOutTime = 0; };

struct FLensSettings
{
	/** Vertical, and what is added to it at FullSpeed. */
	double Fov = 1, WidenBy = 0;
	double FullSpeed = 1, WidenTime = 0;
	/** 0 for a perspective lens. */
	double OrthoHeight = 0;
	double Aspect = 1;
};

struct FRailSettings
{
	bool bCameraRides = false, bClosed = false, bByDistance = true, bWatchesTarget = false;
	EEasing Easing = EEasing::Linear;
	double Duration = 1, Length = 1;
	std::optional<FVec3> LookAt;
	/** Cubic Beziers, with each point's handles as offsets from it. */
	std::vector<FVec3> Positions, InHandles, OutHandles;
	/** Where each cell starts, and then the length; its segment; and six coefficients for its U. */
	std::vector<double> CellDistances, CellSegments, CellCoefficients;
	/** The progress, 0 to 1, at each point and at the end; and there, degrees of clockwise roll. */
	std::vector<double> Stations, Rolls, RollSlopes;
	std::vector<double> LookStations;
	std::vector<FRotation> Looks;
	/** Untwisted up vectors at each segment + U, and the twist to spread over a lap. */
	std::vector<double> UpParameters, UpDistances;
	std::vector<FVec3> Ups;
	double Twist = 0;

	std::size_t NumSegments() const { return Positions.size() - (bClosed ? 0 : 1); }
};

/** A stage that has no settings is off. */
struct FSettings
{
	FClockSettings Clock;
	FFollowSettings Follow;
	std::optional<FHeadingSettings> Heading;
	std::optional<FOrbitSettings> Orbit;
	/** From the followed point: to the pivot, the camera, and the spot that it looks at. */
	FVec3 Pivot, Offset, AimOffset;
	std::optional<FLookAheadSettings> LookAhead;
	std::optional<FExtents> DeadZone;
	std::optional<FHoldHeightSettings> HoldHeight;
	std::optional<FBoundsSettings> Bounds;
	std::optional<FCollisionSettings> Collision;
	std::optional<FSpring> Aim;
	FLensSettings Lens;
	/** Every value above as it was read, for telling whether two presets move alike. */
	std::vector<double> RigValues;
	std::optional<FRailSettings> Rail;
};
}
