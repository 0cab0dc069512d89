#pragma once

#include "CamfeelLaws.h"
#include "CamfeelStage.h"

namespace Camfeel::Detail
{
/** The sine of an angle below which two directions are in line. */
inline constexpr double InLine = 1e-6;
/** A steeper resting view is top-down, and keeps the top of its screen and not a horizon. */
inline constexpr double TopDown = 75 * HalfTurn / 180;

/** The shortest turn between two unit vectors: its axis, as long as its angle. */
inline FVec3 Swing(const FVec3& From, const FVec3& To)
{
	const FVec3 Axis = Cross(From, To);
	const double Sin = Norm(Axis), Cos = Dot(From, To);
	if (Sin > InLine) return Axis * (std::atan2(Sin, Cos) / Sin);
	return Cos > 0 ? Axis : FVec3{0, HalfTurn, 0};
}

/**
 * A rotation spring towards the target. It works in the boom's frame, so the player's
 * look passes straight through it.
 */
class FAimStage final : public FStage
{
public:
	void Configure(const FRigSettings& Next) override
	{
		// Framing on screen does its own aiming.
		Settings = Next.Framing.Screen ? std::nullopt : Next.Aim;
		if (Settings) return;
		Turn = {};
		Goal = Ahead;
		Stop();
	}

	void Snap(FShot& Shot) override
	{
		if (!Settings) return;
		Goal = Ahead;
		Jump(Shot);
		Turn = TurnAbout(Swing(Ahead, Goal));
		Stop();
		RightHorizon(Shot.Boom, std::nullopt);
	}

	void Advance(FShot& Shot, double Dt) override
	{
		if (!Settings || Dt == 0) return;
		const FVec3 Before = Goal, Facing = ForwardOf(Turn);
		Jump(Shot);
		const FVec3 Travel = Swing(Before, Goal), Gap = Swing(Facing, Goal);
		const FLinearStep Step = ExactStep({Settings->DampingRatio, Settings->Stiffness}, Dt);
		// A twist about the line of sight would not help the aim, and would tip the horizon.
		Turn = TurnAbout(Flattened(Step.Move.Of(Gap, Spin, Travel), Facing)) * Turn;
		Spin = Flattened(Step.Velocity.Of(Gap, Spin, Travel), Facing);
		RightHorizon(Shot.Boom, Dt);
	}

	void Jump(FShot& Shot) override
	{
		const FVec3 Sight = SightIn(Shot);
		if (Settings && Norm(Sight) > TooNear) Goal = Normalized(Unrotate(Shot.Boom.Rotation, Sight));
	}

	/** The view stays where it was pointing, however the boom has turned. */
	void Retune(FShot& Shot, const FBoom& Before) override
	{
		if (Settings) Turn = Inverse(Shot.Boom.Rotation) * (Before.Rotation * Turn);
		Ticks.Hold(Turn);
		Jump(Shot);
	}

	void Stop() override { Spin = {}; }
	void EndTick() override { Ticks.Push(Turn); }

	void Show(FShot& Frame, double Blend) const override
	{
		Frame.Pose.Rotation = Frame.Boom.Rotation * Normalized(Mix(Ticks.Earlier, 1 - Blend, Ticks.Latest, Blend));
	}

private:
	static constexpr FVec3 Ahead{0, 0, -1};
	/** Metres. A target nearer than this has no direction, and the aim holds. */
	static constexpr double TooNear = 1e-3;
	/** Radians a second at which a level view may right its horizon. Looking straight down, it may not. */
	static constexpr double RightingRate = 2 * HalfTurn;

	/**
	 * From the camera to the spot that it should look at. A pull-in counts only until it has halved
	 * the distance along the boom, because from any nearer the view would swing down or flip.
	 */
	static FVec3 SightIn(const FShot& Shot)
	{
		const FBoom& Boom = Shot.Boom;
		const FVec3 Sight = Shot.Target - (Shot.Pose.Followed + Boom.Offset) + Boom.AimOffset;
		if (Shot.BoomShare == 1) return Sight;
		const double Depth = -Dot(Sight, Boom.Arm()) / (Boom.Length * Boom.Length);
		return Sight + Boom.Arm() * Min(1 - Shot.BoomShare, Max(0, Depth / 2));
	}

	/** At once if there is no Dt. */
	void RightHorizon(const FBoom& Boom, std::optional<double> Dt)
	{
		const FVec3 UpOnScreen = Unrotate(std::abs(Boom.RestPitch) >= TopDown ? Turn : Boom.Rotation * Turn, {0, 1, 0});
		const double Levelness = UpOnScreen.X * UpOnScreen.X + UpOnScreen.Y * UpOnScreen.Y;
		if (Levelness >= InLine)
		{
			const double Most = Dt ? RightingRate * Levelness * *Dt : Unlimited;
			Turn = Rolled(Turn, Clamp(ShortWay(std::atan2(UpOnScreen.X, UpOnScreen.Y)), -Most, Most));
		}
		Turn = Normalized(Turn);
	}

	std::optional<FAimSettings> Settings;
	/** From the boom's view to the camera's. */
	FRotation Turn;
	TTicks<FRotation> Ticks;
	/** Radians a second about each axis. */
	FVec3 Spin;
	/** The direction of the spot to look at. */
	FVec3 Goal = Ahead;
};
}
