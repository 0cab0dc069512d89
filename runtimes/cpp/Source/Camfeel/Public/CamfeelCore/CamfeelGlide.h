#pragma once

#include "CamfeelStage.h"

namespace Camfeel::Detail
{
/**
 * Hides a jump of the rig: the camera is shown where it was, and a critical spring takes the
 * difference away. It is a closed form in the rig's time, so it has no steps.
 */
class FGlideStage final : public FStage
{
public:
	void Configure(const FRigSettings& Next) override { Collision = Next.Collision; }

	void Snap(FShot&) override
	{
		End = 0;
		Gap = Drive = {};
	}

	/** Until Hide, frames show where the rig and any earlier glide would put the camera. */
	void Retune(FShot&, const FBoom&) override { bAvoidsWalls = false; }

	/** Sets off from Was, where the camera was before Frame. A glide in progress keeps its speed. */
	void Hide(const FVec3& Was, const FShot& Frame)
	{
		const FVec3 Back = Was - Frame.Pose.Position, Left = Frame.Time < End ? LeftAt(Frame.Time) : FVec3{};
		bAvoidsWalls = !WallBetween(Frame.Probe, Frame.Pose.Followed - Left + Frame.Boom.Pivot, Was);
		if (Norm(Back) < NoLength) return;
		Gap = Left + Back;
		Drive = Drive * DecayAt(Frame.Time) + Back;
		Start = Frame.Time;
		End = Start + Duration;
	}

	void Show(FShot& Frame, double) const override
	{
		if (Frame.Time >= End) return;
		const FVec3 Pivot = Frame.Pose.Followed + Frame.Boom.Pivot, Left = LeftAt(Frame.Time);
		Frame.Pose.Position += Left;
		Frame.Pose.Followed += Left;
		Frame.Pose.Velocity += (Drive * DecayAt(Frame.Time) - Left) * Omega;
		if (!bAvoidsWalls) return;
		if (const auto Wall = WallBetween(Frame.Probe, Pivot, Frame.Pose.Position)) Frame.Pose.Position = Wall->Centre;
	}

private:
	/** Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s. */
	static constexpr double Omega = 8;
	/** Seconds after which a jump of a kilometre has less than a micrometre left. */
	static constexpr double Duration = 3.25;

	std::optional<FContact> WallBetween(const FProbe& Probe, const FVec3& Pivot, const FVec3& Point) const
	{
		const FVec3 Line = Point - Pivot;
		if (!Collision || Norm(Line) < NoLength) return std::nullopt;
		return Probe.Along(Pivot, Normalized(Line), Norm(Line), Max(0, Collision->Radius - Skin));
	}

	double PhaseAt(double Time) const { return Omega * Max(0, Time - Start); }
	double DecayAt(double Time) const { return std::exp(-PhaseAt(Time)); }
	FVec3 LeftAt(double Time) const { return (Gap + Drive * PhaseAt(Time)) * DecayAt(Time); }

	std::optional<FCollisionSettings> Collision;
	/** On the rig's time: when it set off, and when nothing is left to hide. */
	double Start = 0, End = 0;
	/** Whether it set off in sight of the pivot, and so must stay there. */
	bool bAvoidsWalls = false;
	FVec3 Gap, Drive;
};
}
