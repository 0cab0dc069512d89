#pragma once

#include "CamfeelStage.h"

namespace Camfeel::Detail
{
/** The world axis nearest to a line of sight. The margin settles exactly 45 degrees alike in every runtime. */
inline double FVec3::*DepthAxis(const FVec3& Sight)
{
	if (std::abs(Sight.Y) + 1e-6 >= Max(std::abs(Sight.X), std::abs(Sight.Z))) return &FVec3::Y;
	return std::abs(Sight.X) > std::abs(Sight.Z) + 1e-6 ? &FVec3::X : &FVec3::Z;
}

/** The limits that keep the view's corners inside Level, on the plane through the followed point. */
inline FExtents LimitsForView(const FExtents& Level, const FShot& Shot)
{
	// An edge of the view near the horizon counts as at most this many times as far as its middle.
	constexpr double FurthestEdge = 4;
	const FBoom& Boom = Shot.Boom;
	const FVec3 Sight = ForwardOf(Boom.Rotation);
	double FVec3::*const Depth = DepthAxis(Sight);
	const double Sign = Sight.*Depth < 0 ? -1 : 1;
	const bool bFlat = Shot.Pose.Height > 0;
	const double Half = bFlat ? Shot.Pose.Height / 2 : std::tan(Shot.Pose.Fov / 2);

	FExtents Reach{{Unlimited, Unlimited, Unlimited}, {-Unlimited, -Unlimited, -Unlimited}};
	for (const double Up : {-Half, Half})
	{
		for (const double Right : {-Half * Shot.Aspect, Half * Shot.Aspect})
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
	const FVec3 Low = Level.Low - Reach.Low, High = Level.High - Reach.High;
	const FVec3 Middle = (Low + High) * 0.5;
	FExtents Limits{Min(Low, Middle), Max(High, Middle)};
	Limits.Low.*Depth = -Unlimited;
	Limits.High.*Depth = Unlimited;
	return Limits;
}

/** Where the followed point may be, so that the view or the camera stays inside the level. */
class FBoundsStage final : public FStage
{
public:
	/** The game's own bounds, in place of the preset's. They outlast a change of preset. */
	std::optional<FExtents> Given;

	void Configure(const FRigSettings& Next) override { Settings = Next.Framing.Bounds; }

	/** The level stays behind in a cut, so this is not the MoveBy of other stages. */
	void MoveLevelBy(const FVec3& Move)
	{
		if (Given) Given = *Given + Move;
		Shifted += Move;
	}

	/** The goal is held inside too, so that the spring eases up to the edge. */
	void Advance(FShot& Shot, double) override
	{
		Shot.Limits = LimitsFor(Shot);
		if (Shot.Limits) Shot.Goal = Clamp(Shot.Goal, Shot.Limits->Low, Shot.Limits->High);
	}

	void Snap(FShot& Shot) override { Advance(Shot, 0); }
	void Jump(FShot& Shot) override { Advance(Shot, 0); }
	void Retune(FShot& Shot, const FBoom&) override { Advance(Shot, 0); }

	void Show(FShot& Frame, double) const override
	{
		if (const auto Limits = LimitsFor(Frame)) Frame.Pose.Followed = Clamp(Frame.Pose.Followed, Limits->Low, Limits->High);
	}

private:
	std::optional<FExtents> LimitsFor(const FShot& Shot) const
	{
		if (!Given && !Settings) return std::nullopt;
		const FExtents Level = Given ? *Given : FExtents{Settings->Min, Settings->Max} + Shifted;
		return Settings && Settings->Keep == EBoundsKeep::Camera ? Level + -Shot.Boom.Offset : LimitsForView(Level, Shot);
	}

	std::optional<FBoundsSettings> Settings;
	/** Every shift of the origin, which outlasts a change of preset too. */
	FVec3 Shifted;
};
}
