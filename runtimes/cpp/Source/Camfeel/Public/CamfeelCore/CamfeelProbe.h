#pragma once

#include "CamfeelSpace.h"

#include <memory>

namespace Camfeel::Detail
{
/** Metres. Each sweep's sphere is this much smaller than the last, so it never starts touching. */
inline constexpr double Skin = 0.001;

/** Where a sphere's centre was when it touched something, and the normal of that surface. */
struct FContact : FSweepHit
{
	FVec3 Centre;
	/** The part of its move that it did not make. */
	FVec3 Rest;
};

/** Asks the game about the level. */
class FProbe
{
public:
	/** Shared, so that ticks and frames call the same one. */
	std::shared_ptr<const FSweepCallback> Sweep;
	/** How many it has made since this was last set to 0, and whether the latest was inside something from the start. */
	mutable unsigned Sweeps = 0;
	mutable bool bStartedInside = false;

	/** What a sphere meets along a line. Rounding can start one inside a wall, which counts as nothing. */
	std::optional<FContact> Along(const FVec3& Origin, const FVec3& Direction, double Length, double Radius) const
	{
		const std::optional<FContact> Contact = Ask({Origin, Direction, Length, Radius});
		return bStartedInside ? std::nullopt : Contact;
	}

	/** The same, on the way from one point to another. */
	std::optional<FContact> Towards(const FVec3& From, const FVec3& To, double Radius) const
	{
		return Along(From, DirectionOf(To - From), Norm(To - From), Radius);
	}

	/** What a sphere meets on its way to To. If it starts inside something, From is moved out. */
	std::optional<FContact> Between(FVec3& From, const FVec3& To, double Radius) const
	{
		double Overshoot = Skin;
		for (int Escape = 0; Escape <= Escapes; ++Escape, Overshoot *= 10)
		{
			const auto Contact = Ask({From, DirectionOf(To - From), Norm(To - From), Radius});
			if (!bStartedInside) return Contact;
			From += Contact->Normal * (Contact->Distance + Overshoot);
		}
		return std::nullopt;
	}

private:
	/** Tries at moving a sphere out of what it started in. Each overshoots ten times as far. */
	static constexpr int Escapes = 4;

	static FVec3 DirectionOf(const FVec3& Line) { return Norm(Line) < NoLength ? FVec3{0, 1, 0} : Normalized(Line); }

	/** An answer that is not finite counts as no hit. */
	std::optional<FContact> Ask(const FSweep& Query) const
	{
		const std::optional<FSweepHit> Answer = Sweep ? (*Sweep)(ToEngine::Sweep(Query)) : std::nullopt;
		const bool bHits = Answer && IsFinite(Answer->Distance) && IsFinite(Answer->Normal);
		++Sweeps;
		bStartedInside = bHits && Answer->bStartedInside;
		if (!bHits) return std::nullopt;
		const FSweepHit Hit = FromEngine::Hit(*Answer);
		return FContact{Hit, Query.Origin + Query.Direction * Hit.Distance, Query.Direction * (Query.Length - Hit.Distance)};
	}
};
}
