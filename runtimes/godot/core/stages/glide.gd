extends "stage.gd"
## Hides a jump of the rig: the camera is shown where it was, and a critical spring takes the
## difference away. It is a closed form in the rig's time, so it has no steps.

## Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s.
const OMEGA = 8.0
## Seconds after which a jump of a kilometre has less than a micrometre left.
const DURATION = 3.25

var _probe: RigProbe
var _collision: RigSettings.CollisionSection
## On the rig's time: when it set off, and when nothing is left to hide.
var _start := 0.0
var _end := 0.0
## Whether it set off in sight of the pivot, and so must stay there.
var _avoids_walls := false
## After t seconds the difference is (gap + drive * OMEGA * t) * exp(-OMEGA * t).
var _gap := Vec.new()
var _drive := Vec.new()

# Working values, which mean nothing between calls.
var _left := Vec.new()
var _pivot := Vec.new()
var _direction := Vec.new()


func _init(probe: RigProbe) -> void:
	_probe = probe


func configure(settings: RigSettings) -> void:
	_collision = settings.collision


func snap(_shot: RigShot) -> void:
	_end = 0.0
	_gap.put(0.0, 0.0, 0.0)
	_drive.put(0.0, 0.0, 0.0)


## Until `hide`, frames show where the rig and any earlier glide would put the camera.
func retune(_shot: RigShot, _before: RigBoom) -> void:
	_avoids_walls = false


## Sets off from `was`, where the camera was before `frame`. A glide in progress keeps its speed.
func hide(was: Vec, frame: RigShot) -> void:
	var decay := _decay_to(frame.time)
	var left := _left if frame.time < _end else Vec.new()
	_pivot.set_difference(frame.pose.followed, left)
	_pivot.add(frame.boom.pivot)
	_avoids_walls = not _keep_in_sight(Vec.new(was), _pivot)
	var back := Vec.new(was)
	back.subtract(frame.pose.position)
	if back.length() < Num.NO_LENGTH:
		return
	_gap.set_sum(left, back)
	_drive.set_scaled(_drive, decay)
	_drive.add(back)
	_start = frame.time
	_end = frame.time + DURATION


func show(frame: RigShot, _blend: float) -> void:
	if frame.time >= _end:
		return
	var pose := frame.pose
	var decay := _decay_to(frame.time)
	_pivot.set_sum(pose.followed, frame.boom.pivot)
	pose.position.add(_left)
	pose.followed.add(_left)
	pose.velocity.add(_drive, OMEGA * decay)
	pose.velocity.add(_left, -OMEGA)
	if _avoids_walls:
		_keep_in_sight(pose.position, _pivot)


## Brings `point` in to where `pivot` can see it. Returns whether it had to.
func _keep_in_sight(point: Vec, pivot: Vec) -> bool:
	_direction.set_difference(point, pivot)
	var length := _direction.normalize()
	if not _collision or length < Num.NO_LENGTH:
		return false
	var hits := _probe.along(pivot, _direction, length, maxf(_collision.radius - RigProbe.SKIN, 0))
	if hits:
		_probe.write_centre(point)
	return hits


## Returns exp(-OMEGA * t), and leaves the difference in `_left`.
func _decay_to(time: float) -> float:
	var phase := OMEGA * maxf(time - _start, 0.0)
	var decay := exp(-phase)
	_left.set_scaled(_gap, decay)
	_left.add(_drive, phase * decay)
	return decay
