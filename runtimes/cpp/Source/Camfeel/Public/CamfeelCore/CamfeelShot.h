#pragma once

#include "CamfeelProbe.h"

namespace Camfeel::Detail
{
/** The rigid arm that carries the camera, as it is turned at one moment. */
struct FBoom
{
	/** The view before any aim spring. Its horizon is level. */
	FRotation Rotation;
	/** From the followed point to the pivot, the camera and the spot that it looks at, in world axes. */
	FVec3 Pivot, Offset, AimOffset;
	/** From the pivot to the camera, or 0 if that is too short to have a direction. */
	double Length = 0;
	/** The view's pitch before the player looks. */
	double RestPitch = 0;
	/** Radians of Rotation, to the left of -Z and upwards. */
	double Yaw = 0, Pitch = 0;

	FVec3 Arm() const { return Offset - Pivot; }
};

/**
 * What the stages pass down. A rig has two: one for its ticks, which is its state, and one for
 * frames. So nothing that a frame does can reach a tick, and ticks are the same at every frame rate.
 */
struct FShot
{
	FProbe Probe;
	/** Seconds that the rig has run. */
	double Time = 0;
	FVec3 Target, TargetVelocity;
	/** Where the game draws the target on this frame. Target is as late as the camera is. */
	FVec3 DrawnTarget;
	/** The rest of the game's input. */
	FRotation Facing;
	bool bGrounded = true;
	double LookYaw = 0, LookPitch = 0, Aspect = 1;

	/** Radians that the camera has swung to the left of -Z. */
	double Heading = 0;
	/** The turn of the axes in which settings that have one value for each axis apply. */
	FYaw Axes;
	FBoom Boom;
	/** Where the followed point should be. */
	FVec3 Goal;
	/** The goal's change of height was a jump, at the end of a held height, and not travel. */
	bool bHasLanded = false;
	/** Where the followed point may be, or nothing for anywhere. */
	std::optional<FExtents> Limits;
	/** What is left of a slide into new bounds: from the followed point's place in them to where it is. */
	FVec3 Slid;
	/** Where the target is before walls move the camera: on the screen, with its depth as Z. */
	FVec3 Framed;
	/** The share of the boom's length that collision leaves. */
	double BoomShare = 1;
	/** On a tick, only its lens, followed point and velocity are kept up. */
	FView Pose;
};
}
