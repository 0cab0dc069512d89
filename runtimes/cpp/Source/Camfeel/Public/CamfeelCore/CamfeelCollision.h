#pragma once

#include "CamfeelBoom.h"
#include "CamfeelLaws.h"
#include "CamfeelSpace.h"

namespace Camfeel::Detail
{
/** The collision stage: keeps the pivot in sight of the target, and the camera of the pivot. */
class FCollisionStage
{
public:
	FSweepCallback Callback;
	/** The share of the boom's length that the camera has eased to. */
	double Share = 1;

	void MoveBy(const FVec3& Move) { LastFree += Move; }

	/** Slides the pivot along whatever is between it and the target. Returns how far that pushed it. */
	FVec3 HoldPivot(const FCollisionSettings& Settings, const FVec3& Target, const FVec3& Followed, const FBoom& Boom)
	{
		const FVec3 Wanted = Pivot = Followed + Boom.Pivot;
		FSweep Sweep{Target + FVec3{0, Boom.Pivot.Y, 0}, {}, 0, Settings.Radius + 2 * Skin};
		const std::optional<FSweepHit> Wall = CastToPivot(Sweep);
		if (!Wall) return {};
		Pivot += Wall->Normal * ((Wall->Distance - Sweep.Length) * Dot(Sweep.Direction, Wall->Normal));

		// In a corner, sliding along one wall leads into the other.
		Sweep.Radius = Settings.Radius + Skin;
		if (const auto Other = CastToPivot(Sweep)) Pivot = Sweep.Origin + Sweep.Direction * Other->Distance;
		return Pivot - Wanted;
	}

	/** Sweeps the boom. After HoldPivot. */
	void MeasureRoom(const FCollisionSettings& Settings, const FBoom& Boom)
	{
		Arm = Boom.Offset - Boom.Pivot;
		if (Boom.Length > 0) Room = RoomAlong(Arm / Boom.Length, Settings, Boom);
	}

	/** After HoldPivot. With bSnaps the camera goes straight to where it would settle. */
	void Advance(const FCollisionSettings& Settings, const FBoom& Boom, double Dt, bool bSnaps)
	{
		MeasureRoom(Settings, Boom);
		const FVec3 Drift = Pivot + Arm - LastFree;
		LastFree = Pivot + Arm;
		if (Boom.Length == 0) return;

		const bool bWatchesAhead = !bSnaps && Dt > 0 && Settings.PullInTime > 0;
		const double Least = bWatchesAhead ? Min(Room, RoomAhead(Drift * (Settings.PullInTime / Dt), Settings, Boom)) : Room;
		const double Spare = Max(0, Least - Settings.Margin);
		const double Wanted = Spare < Boom.Length - NoLength ? Spare / Boom.Length : 1;
		const double Time = Wanted < Share ? Settings.PullInTime : Settings.EaseOutTime;
		Share = bSnaps ? Wanted : Min(Lerp(Share, Wanted, EaseShare(Time, Dt)), Room / Boom.Length);
	}

	/** The camera at a share of the boom, or nearer if it must be. After MeasureRoom. */
	FVec3 Place(double Eased, const FBoom& Boom) const
	{
		return Boom.Length > 0 ? Pivot + Arm * Min(Eased, Room / Boom.Length) : Pivot;
	}

	/** Brings Point in to where the pivot can see it. Returns whether it had to. After HoldPivot. */
	bool KeepInSight(const FCollisionSettings& Settings, FVec3& Point) const
	{
		const FVec3 Line = Point - Pivot;
		if (Norm(Line) < NoLength) return false;
		const std::optional<FSweepHit> Hit = Ask({Pivot, Normalized(Line), Norm(Line), Max(0, Settings.Radius - Skin)});
		if (!Hit || Hit->bStartedInside) return false;
		Point = Pivot + Normalized(Line) * Hit->Distance;
		return true;
	}

private:
	/** Metres. Each sweep's sphere is this much smaller than the last, so it never starts touching. */
	static constexpr double Skin = 0.001;
	/** Tries at moving a sphere out of what it started in. Each overshoots ten times as far. */
	static constexpr int Escapes = 4;

	/** An answer that is not finite counts as no hit. */
	std::optional<FSweepHit> Ask(const FSweep& Sweep) const
	{
		const std::optional<FSweepHit> Hit = Callback(ToEngine::Sweep(Sweep));
		if (!Hit || !IsFinite(Hit->Distance) || !IsFinite(Hit->Normal)) return std::nullopt;
		return FromEngine::Hit(*Hit);
	}

	/** Leaves Sweep as it was last made. A sphere that cannot be got out of what it is in hits nothing. */
	std::optional<FSweepHit> CastToPivot(FSweep& Sweep) const
	{
		double Overshoot = Skin;
		for (int Try = 0; Try <= Escapes; ++Try, Overshoot *= 10)
		{
			const FVec3 Line = Pivot - Sweep.Origin;
			Sweep.Length = Norm(Line);
			Sweep.Direction = Sweep.Length < NoLength ? FVec3{0, 1, 0} : Line / Sweep.Length;
			const std::optional<FSweepHit> Hit = Ask(Sweep);
			if (!Hit || !Hit->bStartedInside) return Hit;
			Sweep.Origin += Hit->Normal * (Hit->Distance + Overshoot);
		}
		return std::nullopt;
	}

	double RoomAlong(const FVec3& Direction, const FCollisionSettings& Settings, const FBoom& Boom) const
	{
		const double Reach = Boom.Length + Settings.Margin;
		const std::optional<FSweepHit> Hit = Ask({Pivot, Direction, Reach, Settings.Radius});
		// Far from the origin, rounding can put the pivot back inside what it was held clear of.
		return Hit && !Hit->bStartedInside ? Hit->Distance : Reach;
	}

	/** Sweeps to where the boom is about to be, so that it moves in before it is blocked. */
	double RoomAhead(const FVec3& Lead, const FCollisionSettings& Settings, const FBoom& Boom) const
	{
		const FVec3 Direction = Arm / Boom.Length;
		// Never more than 45 degrees ahead, however fast the player flicks the view.
		return RoomAlong(Normalized(Direction + AtMost(Flattened(Lead, Direction) / Boom.Length, 1)), Settings, Boom);
	}

	FVec3 Pivot, Arm;
	/** How far along the boom the camera could go, up to its length and the margin. */
	double Room = 0;
	/** Where the camera would have been with no collision, on the last step. */
	FVec3 LastFree;
};
}
