// The bounds stage: where the followed point may be, so that the view or the camera stays inside a box.
#pragma once

#include "CamfeelBoom.h"

#include <initializer_list>

namespace Camfeel::Detail
{
/** The world axis nearest to a line of sight. The margin settles exactly 45 degrees alike in every runtime. */
inline double FVec3::*DepthAxis(const FVec3& Sight)
{
	if (std::abs(Sight.Y) + 1e-6 >= Max(std::abs(Sight.X), std::abs(Sight.Z))) return &FVec3::Y;
	return std::abs(Sight.X) > std::abs(Sight.Z) + 1e-6 ? &FVec3::X : &FVec3::Z;
}

/** The limits that keep the view's corners inside Box, on the plane through the followed point. */
inline FExtents FitView(const FExtents& Box, const FBoom& Boom, double Fov, double OrthoHeight, double Aspect)
{
	// An edge of the view near the horizon counts as at most this many times as far as its middle.
	constexpr double FurthestEdge = 4;
	const FVec3 Sight = ForwardOf(Boom.Rotation);
	double FVec3::*const Depth = DepthAxis(Sight);
	const double Sign = Sight.*Depth < 0 ? -1 : 1;
	const bool bFlat = OrthoHeight > 0;
	const double Half = bFlat ? OrthoHeight / 2 : std::tan(Fov / 2);

	FExtents Reach{{Unlimited, Unlimited, Unlimited}, {-Unlimited, -Unlimited, -Unlimited}};
	for (const double Up : {-Half, Half})
	{
		for (const double Right : {-Half * Aspect, Half * Aspect})
		{
			const FVec3 Aside = Rotate(Boom.Rotation, {Right, Up, 0});
			const FVec3 From = bFlat ? Boom.Offset + Aside : Boom.Offset;
			const FVec3 Ray = bFlat ? Sight : Sight + Aside;
			const double Closing = Max(Ray.*Depth * Sign, Sight.*Depth * Sign / FurthestEdge);
			const FVec3 Corner = From - Ray * (From.*Depth * Sign / Closing);
			Reach = {Min(Reach.Low, Corner), Max(Reach.High, Corner)};
		}
	}

	// Where the view is wider than the level, it stays in the middle.
	const FVec3 Low = Box.Low - Reach.Low, High = Box.High - Reach.High;
	const FVec3 Middle = (Low + High) * 0.5;
	FExtents Limits{Min(Low, Middle), Max(High, Middle)};
	Limits.Low.*Depth = -Unlimited;
	Limits.High.*Depth = Unlimited;
	return Limits;
}

/** Holds Position inside Limits, and takes from Velocity what points out. */
inline void StopAt(const FExtents& Limits, FVec3& Position, FVec3& Velocity)
{
	for (double FVec3::*Axis : {&FVec3::X, &FVec3::Y, &FVec3::Z})
	{
		const bool bLeaving = Velocity.*Axis < 0 ? Position.*Axis < Limits.Low.*Axis : Position.*Axis > Limits.High.*Axis;
		if (bLeaving) Velocity.*Axis = 0;
	}
	Position = Clamp(Position, Limits.Low, Limits.High);
}

/** The game's own bounds outlast a change of preset, and so does a shift of the origin. */
struct FBoundsStage
{
	std::optional<FExtents> Given;
	FVec3 Moved;

	void MoveBy(const FVec3& Move)
	{
		if (Given) Given = *Given + Move;
		Moved += Move;
	}

	/** The followed point's limits for one view, if there are any. */
	std::optional<FExtents> Fit(const FSettings& Settings, const FBoom& Boom, double Fov, double Aspect) const
	{
		if (!Given && !Settings.Bounds) return std::nullopt;
		const FExtents Box = Given ? *Given : Settings.Bounds->Box + Moved;
		if (Settings.Bounds && Settings.Bounds->bKeepsCamera) return Box + -Boom.Offset;
		return FitView(Box, Boom, Fov, Settings.Lens.OrthoHeight, Aspect);
	}
};
}
