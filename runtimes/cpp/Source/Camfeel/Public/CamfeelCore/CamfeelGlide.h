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
	void Configure(const FRigSettings& Next) override
	{
		Collision = Next.Collision;
		bHidesTurn = bFrames || Next.Framing.Screen;
		bFrames = Next.Framing.Screen.has_value();
	}

	void Snap(FShot&) override
	{
		End = 0;
		Move = Turn = {};
	}

	/** Until Hide, frames show where the rig and any earlier glide would put the camera. */
	void Retune(FShot&, const FBoom&) override { bAvoidsWalls = false; }

	/** Sets off from Was, where the camera was before Frame. A glide in progress keeps its speed. */
	void Hide(const FView& Was, const FShot& Frame)
	{
		const double Phase = PhaseAt(Frame.Time);
		const FVec3 Left = Frame.Time < End ? Move.At(Phase) : FVec3{}, TurnLeft = Frame.Time < End ? Turn.At(Phase) : FVec3{};
		const FVec3 Back = Was.Position - Frame.Pose.Position;
		const FVec3 TurnBack = bHidesTurn ? TurnOf(TurnAbout(TurnLeft) * (Inverse(Frame.Pose.Rotation) * Was.Rotation)) - TurnLeft : FVec3{};
		bAvoidsWalls = !WallBetween(Frame.Probe, Frame.Pose.Followed - Left + Frame.Boom.Pivot, Was.Position);
		if (Norm(Back) + Norm(TurnBack) < NoLength) return;
		Move.Restart(Left, Back, Phase);
		Turn.Restart(TurnLeft, TurnBack, Phase);
		Start = Frame.Time;
		End = Start + Duration;
	}

	void Show(FShot& Frame, double) const override
	{
		if (Frame.Time >= End) return;
		const double Phase = PhaseAt(Frame.Time);
		const FVec3 Pivot = Frame.Pose.Followed + Frame.Boom.Pivot, Left = Move.At(Phase);
		Frame.Pose.Rotation = Frame.Pose.Rotation * TurnAbout(Turn.At(Phase));
		Frame.Pose.Position += Left;
		Frame.Pose.Followed += Left;
		Frame.Pose.Velocity += (Move.Drive * std::exp(-Phase) - Left) * Omega;
		if (!bAvoidsWalls) return;
		if (const auto Wall = WallBetween(Frame.Probe, Pivot, Frame.Pose.Position)) Frame.Pose.Position = Wall->Centre;
	}

private:
	/** Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s. */
	static constexpr double Omega = 8;
	/** Seconds after which a jump of a kilometre has less than a micrometre left. */
	static constexpr double Duration = 3.25;

	struct FDifference
	{
		FVec3 Gap, Drive;

		FVec3 At(double Phase) const { return (Gap + Drive * Phase) * std::exp(-Phase); }
		/** Starts again from what is Left at Phase, with More. It keeps its speed. */
		void Restart(const FVec3& Left, const FVec3& More, double Phase) { *this = {Left + More, Drive * std::exp(-Phase) + More}; }
	};

	std::optional<FContact> WallBetween(const FProbe& Probe, const FVec3& Pivot, const FVec3& Point) const
	{
		const FVec3 Line = Point - Pivot;
		if (!Collision || Norm(Line) < NoLength) return std::nullopt;
		return Probe.Along(Pivot, Normalized(Line), Norm(Line), Max(0, Collision->Radius - Skin));
	}

	double PhaseAt(double Time) const { return Omega * Max(0, Time - Start); }

	std::optional<FCollisionSettings> Collision;
	/** On the rig's time: when it set off, and when nothing is left to hide. */
	double Start = 0, End = 0;
	/** Whether it set off in sight of the pivot, and so must stay there. */
	bool bAvoidsWalls = false;
	/** A jump of the view is hidden too, if the preset before or the one after frames on screen. */
	bool bFrames = false, bHidesTurn = false;
	/** In metres, and in radians about the camera's own axes. */
	FDifference Move, Turn;
};
}
