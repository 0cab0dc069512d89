#pragma once

#include "CamfeelStage.h"

namespace Camfeel::Detail
{
/** Orbit and offset: the camera on a rigid arm, turned about its pivot by the heading and the look. */
class FBoomStage final : public FStage
{
public:
	void Configure(const FRigSettings& Next) override
	{
		const FFramingSettings& Framing = Next.Framing;
		Orbit = Next.Orbit;
		bTurns = Next.Heading || Orbit;
		const FVec3 Sight = Framing.AimOffset - Framing.Offset;
		const double Level = std::sqrt(Sight.X * Sight.X + Sight.Z * Sight.Z), Pitch = std::atan2(Sight.Y, Level);
		RestYaw = Level > 0 ? std::atan2(-Sight.X, -Sight.Z) : 0;
		const FRotation View = YawPitch(RestYaw, Pitch);
		RestPivot = FYaw::Of(RestYaw).Undo(Framing.Pivot);
		Arm = Unrotate(View, Framing.Offset - Framing.Pivot);
		AimArm = Unrotate(View, Framing.AimOffset - Framing.Pivot);
		Rest = {View, Framing.Pivot, Framing.Offset, Framing.AimOffset, Norm(Arm) < NoLength ? 0 : Norm(Arm), Pitch};
	}

	void Snap(FShot& Shot) override { Turn(Shot); }
	void Advance(FShot& Shot, double) override { Turn(Shot); }
	void Jump(FShot& Shot) override { Turn(Shot); }
	void Retune(FShot& Shot, const FBoom&) override { Turn(Shot); }
	void Show(FShot& Frame, double) const override { Turn(Frame); }

private:
	void Turn(FShot& Shot) const
	{
		const double Yaw = RestYaw + Shot.Heading + (Orbit ? Shot.LookYaw : 0);
		const double Pitch = Orbit ? Clamp(Rest.RestPitch + Shot.LookPitch, Orbit->MinPitch, Orbit->MaxPitch) : Rest.RestPitch;
		Shot.Pose.LookPitch = Pitch - Rest.RestPitch;
		FBoom& Boom = Shot.Boom = Rest;
		Boom.Yaw = Yaw;
		Boom.Pitch = Pitch;
		if (!bTurns) return;
		Boom.Rotation = YawPitch(Yaw, Pitch);
		Boom.Pivot = FYaw::Of(Yaw).Apply(RestPivot);
		Boom.Offset = Boom.Pivot + Rotate(Boom.Rotation, Arm);
		Boom.AimOffset = Boom.Pivot + Rotate(Boom.Rotation, AimArm);
	}

	std::optional<FOrbitSettings> Orbit;
	bool bTurns = false;
	FBoom Rest;
	double RestYaw = 0;
	/** The pivot in the resting view's level frame, and the two offsets from it in the view's own. */
	FVec3 RestPivot, Arm, AimArm;
};
}
