## Watches the player's look. A view that they have chosen stays theirs until they move on.

const Num = preload("../../num.gd")
const Vec = preload("../../vec.gd")
const RigShot = preload("../shot.gd")

## Radians a second. A slower look is a stick's drift.
const DRIFT = 0.05
## Seconds for which the target must run, at over this many m/s, before a look is let go of.
const LET_GO_TIME = 0.5
const RUNNING = 0.5
## Radians above the level within which a view is not looking up.
const LEVEL = 0.01

## Radians a second at which the arm is swinging and rising, by the look and the heading.
var turning := Vec.new()
## Whether the view is above the level, which takes the camera down to the floor.
var looks_up := false

## Seconds for which each is still held. Any look holds the swing, and one up or down the rise.
var _yaw_time := 0.0
var _pitch_time := 0.0
var _look_yaw := 0.0
var _yaw := 0.0
var _pitch := 0.0


func holds_yaw() -> bool:
	return _yaw_time > 0.0


func holds_pitch() -> bool:
	return _pitch_time > 0.0


func start(shot: RigShot) -> void:
	_yaw_time = 0.0
	_pitch_time = 0.0
	turning.put(0.0, 0.0, 0.0)
	remember(shot)


func advance(shot: RigShot, dt: float) -> void:
	turning.put(Num.short_way(shot.boom.yaw - _yaw) / dt, (_pitch - shot.boom.pitch) / dt, 0.0)
	var run := dt if shot.target_velocity.length() > RUNNING else 0.0
	_yaw_time = LET_GO_TIME if look_since(shot) > DRIFT * dt else _yaw_time - run
	_pitch_time = LET_GO_TIME if absf(turning.y) > DRIFT else _pitch_time - run
	remember(shot)


## Radians by which the player has looked since the latest step, on the axis that has most.
func look_since(shot: RigShot) -> float:
	var yaw := Num.short_way(shot.boom.yaw - shot.heading - _look_yaw)
	return maxf(absf(yaw), absf(shot.boom.pitch - _pitch))


## Takes the view as it is, with no look of the player's to thank for it.
func remember(shot: RigShot) -> void:
	_yaw = shot.boom.yaw
	_pitch = shot.boom.pitch
	_look_yaw = _yaw - shot.heading
	looks_up = _pitch > LEVEL
