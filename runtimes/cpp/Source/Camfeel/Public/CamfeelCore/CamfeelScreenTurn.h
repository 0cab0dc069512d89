#pragma once

#include "CamfeelScreenBrake.h"
#include "CamfeelSighting.h"

namespace Camfeel::Detail
{
/**
 * Framing by turning the camera. It swings the view to place the target, and levels the horizon by
 * a twist about the line to the target, which leaves it in that place. A camera that frames by
 * moving uses it too, but only at the limits, for when collision holds it back.
 */
class FScreenTurnStage final : public FStage
{
public:
	void Configure(const FRigSettings& Next) override
	{
		Screen = CompositionOf(Next);
		Spring = Next.Aim ? FSpring{Next.Aim->DampingRatio, Next.Aim->Stiffness} : DefaultSpring;
		Brake.Configure(Next);
		if (Screen && Screen->bTurns) return;
		Goal = {};
		if (Screen && Next.Collision && Next.Lens.Projection == ELensProjection::Perspective) return;
		Screen.reset();
		Ticks.Hold(Turn = {});
		Stop();
	}

	void Snap(FShot& Shot) override
	{
		if (!Screen) return;
		const FSighting Look = LookOnTick(Shot);
		FRotation View = Look.Pitch;
		if (Screen->bTurns)
		{
			Look.BringInto(Screen->Rest, View, Shot, 0);
			View = Look.Level(View);
		}
		Turn = Goal = Look.TurnTo(View);
		Stop();
		Advance(Shot, 0);
	}

	void Advance(FShot& Shot, double Dt) override
	{
		if (!Screen) return;
		const FSighting Look = LookOnTick(Shot);
		FRotation View = Turn * Look.Pitch, GoalView = Goal * Look.Pitch;
		FVec3 Travel;
		if (Screen->bTurns)
		{
			Travel = Look.BringInto(Screen->DeadZone, GoalView, Shot, Dt);
			Goal = Look.TurnTo(GoalView);
		}
		if (Dt > 0)
		{
			const FLinearStep Step = ExactStep(Spring, Dt);
			const FVec3 Gap = Look.GapBetween(View, GoalView), ToTarget = Look.DirectionIn(View);
			View = Look.Steer(View, Flattened(Step.Move.Of(Gap, Spin, Travel) + Brake.Coast(Dt), ToTarget), Dt);
			Spin = Flattened(Step.Velocity.Of(Gap, Spin, Travel), ToTarget);
		}

		const FExtents Allowed = Brake.Allow(*Screen, Unrotate(View, Unrotate(Look.Yaw, Shot.TargetVelocity)), Shot, Dt);
		const FVec3 Push = Hold(View, Allowed, Look, Shot);
		Brake.Settle(Look.PlaceIn(View, Shot), Push, Norm(Look.GapBetween(View, GoalView)), Spin, Dt);
		Turn = Look.TurnTo(View);
	}

	void Jump(FShot& Shot) override { Advance(Shot, 0); }

	/** The last two ticks make the same jump, so that the glide hides all of it. */
	void Retune(FShot& Shot, const FBoom&) override
	{
		const FRotation Was = Turn;
		Advance(Shot, 0);
		const FRotation Change = Turn * Inverse(Was);
		Ticks = {Change * Ticks.Earlier, Change * Ticks.Latest};
	}

	void Stop() override
	{
		Spin = {};
		Brake.Stop();
	}

	void EndTick() override { Ticks.Push(Turn); }

	void Show(FShot& Frame, double Blend) const override
	{
		if (!Screen) return;
		const FSighting Look(*Screen, Frame.Pose.Position, Frame.DrawnTarget, Frame.Boom);
		FRotation View = Normalized(Mix(Ticks.Earlier, 1 - Blend, Ticks.Latest, Blend)) * Look.Pitch;
		Hold(View, Screen->Limits, Look, Frame);
		Frame.Pose.Rotation = Look.Yaw * View;
	}

private:
	/** What turns a camera that has no aim spring. It is that spring's default. */
	static constexpr FSpring DefaultSpring{1, 200};

	FSighting LookOnTick(const FShot& Shot) const
	{
		return {*Screen, Lerp(Shot.Boom.Pivot, Shot.Boom.Offset, Shot.BoomShare) + Shot.Pose.Followed, Shot.Target, Shot.Boom};
	}

	/** Turns View until the target is in Box, and gives that swing. */
	FVec3 Hold(FRotation& View, const FExtents& Box, const FSighting& Look, const FShot& Shot) const
	{
		if (Screen->bTurns) return Look.BringInto(Box, View, Shot, 0);
		// A camera that moves only makes up for collision, and not for what its bounds have done.
		return Shot.Framed.Z > 0 ? Look.BringInto(Box.Including(Shot.Framed), View, Shot, 0) : FVec3{};
	}

	/** Nothing while it is off. */
	std::optional<FComposition> Screen;
	FSpring Spring = DefaultSpring;
	FScreenBrake Brake;
	/** It lies between the boom's yaw and its pitch, so the player's look passes straight through. */
	FRotation Turn;
	TTicks<FRotation> Ticks;
	/** The turn that the spring makes for, which the target pushes along by the dead zone. */
	FRotation Goal;
	/** Radians a second, about the camera's own axes. */
	FVec3 Spin;
};
}
