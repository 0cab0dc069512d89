## Hides a jump of the rig: the camera is shown where it was, and a critical spring takes the
## difference away. It is a closed form in the rig's time, so it has no steps.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const RigPose = preload("../rig_pose.gd")

## Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s.
const OMEGA = 8.0
## Seconds after which a jump of a kilometre has less than a micrometre left.
const DURATION = 3.25

## The rig's time at which nothing is left to hide.
var end := 0.0
## Whether it set off in sight of the pivot, and so must stay there.
var avoids_walls := false

var _start := 0.0
## After t seconds the difference is (gap + drive * OMEGA * t) * exp(-OMEGA * t).
var _gap: Vec = Vec.new()
var _drive: Vec = Vec.new()
var _left: Vec = Vec.new()


func stop() -> void:
	end = 0.0
	_gap.put(0.0, 0.0, 0.0)
	_drive.put(0.0, 0.0, 0.0)


## `back` runs from where the rig now is to where it was. A glide in progress keeps its speed.
func hide(back: Vec, time: float) -> void:
	if back.length() < Num.NO_LENGTH:
		return
	var decay := _decay_to(time)
	_gap.set_sum(_left, back)
	_drive.set_scaled(_drive, decay)
	_drive.add(back)
	_start = time
	end = time + DURATION


func add_to(pose: RigPose, time: float) -> void:
	var decay := _decay_to(time)
	pose.position.add(_left)
	pose.followed.add(_left)
	pose.velocity.add(_drive, OMEGA * decay)
	pose.velocity.add(_left, -OMEGA)


## Returns exp(-OMEGA * t), and leaves the difference in `_left`.
func _decay_to(time: float) -> float:
	var phase: float = OMEGA * Num.greater(time - _start, 0.0)
	var decay: float = exp(-phase)
	_left.set_scaled(_gap, decay)
	_left.add(_drive, phase * decay)
	return decay
