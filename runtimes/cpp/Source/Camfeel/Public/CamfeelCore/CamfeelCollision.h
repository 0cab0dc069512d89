#pragma once

#include "Avoid/CamfeelAvoidRules.h"
#include "CamfeelLaws.h"
#include "CamfeelStage.h"

namespace Camfeel::Detail
{
/** Keeps the pivot in sight of the target, and the camera in sight of the pivot. */
class FCollisionStage final : public FStage
{
public:
	void Configure(const FRigSettings& Next) override
	{
		// Avoiding walls does its own pulling in.
		Settings = Avoid::FRules::ApplyTo(Next) ? std::nullopt : Next.Collision;
		if (!Settings) Share = 1;
	}

	void Snap(FShot& Shot) override { Settle(Shot, std::nullopt); }
	void Advance(FShot& Shot, double Dt) override { Settle(Shot, Dt); }
	void Jump(FShot& Shot) override { Settle(Shot, 0); }

	void Retune(FShot& Shot, const FBoom&) override
	{
		Settle(Shot, 0);
		Ticks.Hold(Share);
	}

	void MoveBy(const FVec3& Move) override { LastFree += Move; }
	void EndTick() override { Ticks.Push(Share); }

	/** A frame is never nearer to a wall than a tick would be, whatever the player's look has done. */
	void Show(FShot& Frame, double Blend) const override
	{
		if (!Settings || !Frame.Probe.Sweep) return;
		const FBoom& Boom = Frame.Boom;
		const FVec3 Pivot = HoldPivot(Frame, /*bStops*/ false);
		const double Room = Boom.Length > 0 ? RoomAlong(Frame, Pivot, Boom.Arm() / Boom.Length) / Boom.Length : 0;
		Frame.Pose.Position = Pivot + Boom.Arm() * Min(Ticks.At(Blend), Room);
	}

private:
	/** Eases the boom's length for Dt, or with none goes straight to where it would end. */
	void Settle(FShot& Shot, std::optional<double> Dt)
	{
		Shot.BoomShare = 1;
		if (!Settings || !Shot.Probe.Sweep) return;
		const FBoom& Boom = Shot.Boom;
		const FVec3 Pivot = HoldPivot(Shot, /*bStops*/ true), Drift = Pivot + Boom.Arm() - LastFree;
		LastFree = Pivot + Boom.Arm();
		if (Boom.Length == 0) return;

		const double Room = RoomAlong(Shot, Pivot, Boom.Arm() / Boom.Length);
		const double Ahead = Dt > 0.0 && Settings->PullInTime > 0 ? RoomAhead(Shot, Pivot, Drift, *Dt) : Room;
		const double Spare = Max(0, Min(Room, Ahead) - Settings->Margin);
		const double Wanted = Spare < Boom.Length - NoLength ? Spare / Boom.Length : 1;
		const double Time = Wanted < Share ? Settings->PullInTime : Settings->EaseOutTime;
		Shot.BoomShare = Share = Dt ? Min(Lerp(Share, Wanted, EaseShare(Time, *Dt)), Room / Boom.Length) : Wanted;
	}

	/**
	 * Slides the followed point along whatever is between the target and the pivot, and gives the pivot.
	 * With bStops, the velocity loses what points back into the wall.
	 */
	FVec3 HoldPivot(FShot& Shot, bool bStops) const
	{
		const FVec3 Free = Shot.Pose.Followed + Shot.Boom.Pivot;
		FVec3 Eye = Shot.Target + FVec3{0, Shot.Boom.Pivot.Y, 0};
		const auto Wall = Shot.Probe.Between(Eye, Free, Settings->Radius + 2 * Skin);
		if (!Wall) return Free;
		FVec3 Pivot = Free - Wall->Normal * Dot(Wall->Rest, Wall->Normal);
		// In a corner, sliding along one wall leads into the other.
		if (const auto Corner = Shot.Probe.Between(Eye, Pivot, Settings->Radius + Skin)) Pivot = Corner->Centre;
		const FVec3 Push = Pivot - Free;
		Shot.Pose.Followed += Push;
		if (bStops && Dot(Shot.Pose.Velocity, Push) < 0) Shot.Pose.Velocity = Flattened(Shot.Pose.Velocity, Normalized(Push));
		return Pivot;
	}

	/** Metres that the camera could go, up to the boom's length and the margin. */
	double RoomAlong(const FShot& Shot, const FVec3& Pivot, const FVec3& Direction) const
	{
		const double Reach = Shot.Boom.Length + Settings->Margin;
		const auto Wall = Shot.Probe.Along(Pivot, Direction, Reach, Settings->Radius);
		return Wall ? Wall->Distance : Reach;
	}

	/** The same where the boom is about to be, so that the camera moves in before it is blocked. */
	double RoomAhead(const FShot& Shot, const FVec3& Pivot, const FVec3& Drift, double Dt) const
	{
		const FVec3 Along = Shot.Boom.Arm() / Shot.Boom.Length;
		// Never more than 45 degrees ahead, however fast the player flicks the view.
		const FVec3 Lead = AtMost(Flattened(Drift, Along) * (Settings->PullInTime / Dt / Shot.Boom.Length), 1);
		return RoomAlong(Shot, Pivot, Normalized(Along + Lead));
	}

	std::optional<FCollisionSettings> Settings;
	/** The share of the boom's length that the camera has eased to. */
	double Share = 1;
	TTicks<double> Ticks;
	/** Where the camera would have been with no collision, on the last step. */
	FVec3 LastFree;
};
}
