#pragma once

#include "CamfeelAim.h"
#include "CamfeelScreenBrake.h"

namespace Camfeel::Detail
{
/** The target as the camera sees it at one moment. The boom's rotation is Yaw after Pitch, and every view is within Yaw. */
class FSighting
{
public:
	FRotation Yaw, Pitch;
	FVec3 Sight;

	FSighting(const FComposition& Screen, const FVec3& Eye, const FVec3& Target, const FBoom& Boom)
	{
		// A top-down view keeps the top of its screen, and not a horizon.
		Pitch = YawPitch(0, std::abs(Boom.RestPitch) < TopDown ? Boom.Pitch : 0);
		Yaw = Boom.Rotation * Inverse(Pitch);
		Sight = Unrotate(Yaw, Target - Eye + Screen.Centre);
		// A centre that is too close counts as further ahead.
		Sight += ForwardOf(Pitch) * Max(0, Screen.Nearest - Norm(Sight));
		if (Norm(Sight) < NoLength) Sight = ForwardOf(Pitch);
	}

	FRotation TurnTo(const FRotation& View) const { return Normalized(View * Inverse(Pitch)); }

	/** The direction of the target, in the axes of View. */
	FVec3 DirectionIn(const FRotation& View) const { return Normalized(Unrotate(View, Sight)); }

	/** The swing of View that would put the target where Other has it. */
	FVec3 GapBetween(const FRotation& View, const FRotation& Other) const { return Swing(DirectionIn(Other), DirectionIn(View)); }

	/** The least swing of View, about its own axes, that brings the target into Box. */
	FVec3 SwingInto(const FExtents& Box, const FRotation& View, const FShot& Shot) const
	{
		const FVec3 ToTarget = DirectionIn(View), Place = Project(ToTarget, Shot), Held = Box.Hold(Place);
		if (Place.Z > 0 && Held.X == Place.X && Held.Y == Place.Y) return {};
		const double Half = HalfHeightAt(1, Shot);
		return Swing(Normalized(FVec3{Held.X * Half * Shot.Aspect, Held.Y * Half, -1}), ToTarget);
	}

	FRotation Steer(const FRotation& View, const FVec3& By, double Dt) const
	{
		return Level(View * TurnAbout(By), TwistBySwing * Norm(By), Dt);
	}

	/** Twists View towards a level horizon, by up to Most radians and what Dt of righting adds. */
	FRotation Level(const FRotation& View, double Most, double Dt) const
	{
		if (Most == 0 && Dt == 0) return View;
		const FVec3 To = DirectionIn(View), Up = Unrotate(View, {0, 1, 0});
		// Up has a part along the line to the target, which a twist keeps, and a part that it turns.
		const double Rise = Dot(Up, To), Across = std::sqrt(To.Y * To.Y + To.Z * To.Z);
		if (Across == 0) return View;
		const double Right = (Up.X - To.X * Rise) / Across, Top = (Up.Z * To.Y - Up.Y * To.Z) / Across;
		const double Levelness = std::sqrt(Right * Right + Top * Top);
		if (Levelness <= InLine) return View;
		const double Bearing = std::atan2(Right, Top), Sine = Clamp(-Rise * To.X / (Levelness * Across), -1, 1);
		double Twist = ShortWay(std::asin(Sine) - Bearing);
		// A view that has the spot straight below it in the picture is level at a second twist too.
		const double Other = ShortWay(HalfTurn - std::asin(Sine) - Bearing);
		const double OtherUp = Rise * To.Y + Levelness * (To.Z * std::sqrt(1 - Sine * Sine) - To.X * To.Y * Sine) / Across;
		if (OtherUp > -StillUpright && std::abs(Other) < std::abs(Twist)) Twist = Other;
		Most += EaseShare(RightingTime, Dt) * Levelness * std::abs(Twist);
		return View * TurnAbout(To * -Clamp(Twist, -Most, Most));
	}

private:
	/** Radians of twist for each radian of swing. That keeps a view level up to 76 degrees above or below. */
	static constexpr double TwistBySwing = 4;
	/** Seconds in which a horizon is righted, after the target has passed nearer to the vertical. */
	static constexpr double RightingTime = 0.5;
	/** A view may tip this many radians past straight down, and still count as upright. */
	static constexpr double StillUpright = 1e-3;
};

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
		if (Screen->bTurns) View = Look.Level(Look.Steer(View, Look.SwingInto(Screen->Rest, View, Shot), 0), HalfTurn, 0);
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
			Travel = Look.SwingInto(Screen->DeadZone, GoalView, Shot);
			GoalView = Look.Steer(GoalView, Travel, Dt);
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
		Brake.Settle(Project(Unrotate(View, Look.Sight), Shot), Push, Norm(Look.GapBetween(View, GoalView)), Spin, Dt);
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
		// A camera that moves only makes up for collision, and not for what its bounds have done.
		if (!Screen->bTurns && Shot.Framed.Z <= 0) return {};
		const FVec3 By = Look.SwingInto(Screen->bTurns ? Box : Box.Including(Shot.Framed), View, Shot);
		View = Look.Steer(View, By, 0);
		return By;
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
