// Avoiding walls moves the finished pose, so the hard limits are held once more after it.
#pragma once

#include "Avoid/CamfeelAvoidRules.h"
#include "CamfeelSighting.h"

namespace Camfeel::Detail
{
class FAroundAvoidStage : public FStage
{
public:
	void Configure(const FRigSettings& Next) override { Screen = Avoid::FRules::ApplyTo(Next) ? CompositionOf(Next) : std::nullopt; }

protected:
	FSighting LookOn(const FShot& Frame) const { return {*Screen, Frame.Pose.Position, Frame.DrawnTarget, Frame.Boom}; }

	/** Nothing while it is off. */
	std::optional<FComposition> Screen;
};

/** Notes where the target is beforehand, since bounds and glides may leave it past the limits. */
class FScreenNoteStage final : public FAroundAvoidStage
{
public:
	void Show(FShot& Frame, double) const override
	{
		if (!Screen) return;
		const FSighting Look = LookOn(Frame);
		Frame.Framed = Look.PlaceIn(Inverse(Look.Yaw) * Frame.Pose.Rotation, Frame);
	}
};

/** Turns the view until the target is inside the limits, or no further out than it was. */
class FScreenKeepStage final : public FAroundAvoidStage
{
public:
	void Show(FShot& Frame, double) const override
	{
		if (!Screen || Frame.Framed.Z <= 0) return;
		const FSighting Look = LookOn(Frame);
		FRotation View = Inverse(Look.Yaw) * Frame.Pose.Rotation;
		Look.BringInto(Screen->Limits.Including(Frame.Framed), View, Frame, 0);
		Frame.Pose.Rotation = Look.Yaw * View;
	}
};
}
