#pragma once

#include "CamfeelSettings.h"

namespace Camfeel::Detail
{
/** Metres. A shorter line has no direction. */
inline constexpr double NoLength = 1e-6;

/** The orbit and offset stage: the camera on a rigid arm, turned about its pivot. */
class FBoom
{
public:
	/** The view before any aim spring. Its horizon is level. */
	FRotation Rotation;
	/** From the followed point, in world axes. */
	FVec3 Pivot, Offset, AimOffset;
	/** From the pivot to the camera. */
	double Length = 0;
	/** The view's pitch before the player looks, and as much of their look as the limits allow. */
	double RestPitch = 0, AllowedPitch = 0;

	explicit FBoom(const FSettings& Settings)
		: Pivot(Settings.Pivot), Offset(Settings.Offset), AimOffset(Settings.AimOffset)
		, Orbit(Settings.Orbit), bTurns(Settings.Heading || Settings.Orbit)
	{
		const FVec3 Sight = AimOffset - Offset;
		const double Level = std::sqrt(Sight.X * Sight.X + Sight.Z * Sight.Z);
		RestYaw = Level > 0 ? std::atan2(-Sight.X, -Sight.Z) : 0;
		RestPitch = std::atan2(Sight.Y, Level);
		Rotation = YawPitch(RestYaw, RestPitch);
		RestPivot = FYaw::Of(RestYaw).Undo(Pivot);
		Arm = Unrotate(Rotation, Offset - Pivot);
		AimArm = Unrotate(Rotation, AimOffset - Pivot);
		Length = Norm(Arm) < NoLength ? 0 : Norm(Arm);
	}

	void Turn(double Heading, double LookYaw, double LookPitch)
	{
		if (!bTurns) return;
		const double Yaw = RestYaw + Heading + (Orbit ? LookYaw : 0);
		const double Pitch = Orbit ? Clamp(RestPitch + LookPitch, Orbit->MinPitch, Orbit->MaxPitch) : RestPitch;
		AllowedPitch = Pitch - RestPitch;
		Rotation = YawPitch(Yaw, Pitch);
		Pivot = FYaw::Of(Yaw).Apply(RestPivot);
		Offset = Pivot + Rotate(Rotation, Arm);
		AimOffset = Pivot + Rotate(Rotation, AimArm);
	}

private:
	std::optional<FOrbitSettings> Orbit;
	bool bTurns;
	double RestYaw = 0;
	/** The pivot in the resting view's level frame, and the two offsets from it in the view's own. */
	FVec3 RestPivot, Arm, AimArm;
};
}
