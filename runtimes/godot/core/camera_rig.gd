## Camfeel's camera, in Godot's own axes: metres, seconds and radians. It does nothing until
## `set_preset` has taken a preset. An argument that is a vector may be a Vector3 or a Vec.

const Num = preload("num.gd")
const Vec = preload("vec.gd")
const PresetCheck = preload("preset_check.gd")
const RigInput = preload("rig_input.gd")
const RigPose = preload("rig_pose.gd")

## Metres. It stands in for an infinite side of the bounds.
const FAR = 1e30

var _driver := preload("driver.gd").new()
var _rig := _driver.rig
var _feed := preload("frame_feed.gd").new()
## Every value of the settings that are playing, to tell a change from a reload of the same.
var _values := []


## Takes the parsed preset.json, and keeps the camera's position and velocity. Returns "", or the
## reason for refusing it, and then the old preset plays on.
func set_preset(preset: Variant) -> String:
	var checked := PresetCheck.new(preset)
	if checked.settings and checked.values != _values:
		_values = checked.values
		_driver.retune(checked.settings, _feed.last)
	return checked.message


## Collision is off until this is given an object with a method `sweep(query) -> bool`. That says
## whether the sphere touches anything but the target, and if so fills in the answer: see sweep.gd.
func set_sweeper(sweeper: Object) -> void:
	_rig.probe.sweeper = sweeper


## Seconds in the preset's tick, or 0 if it steps once a frame.
func get_tick_length() -> float:
	return 1.0 / _driver.hz if _driver.hz > 0.0 else 0.0


## Call it once a frame, with the target as that frame draws it. It runs any ticks that are due.
func update(input: RigInput, dt: float) -> RigPose:
	if not _is_usable(input):
		return _rig.frame.pose
	if _driver.has_started:
		_driver.run_frame(_usable(dt), _feed, input)
	else:
		_driver.start(input)
	_feed.remember(input)
	return _driver.show(input)


## Instead of `update`: call this on each of the game's own fixed ticks, and `pose` on each frame.
func tick(input: RigInput, dt: float) -> void:
	if not _driver.has_started:
		teleport(input)
	elif _is_usable(input):
		_rig.advance(input, _usable(dt))
		_rig.end_tick()
		_feed.remember(input)


## `blend` runs from 0 at the last tick but one, to 1 at the last.
func pose(input: RigInput, blend: float) -> RigPose:
	if not _is_usable(input):
		return _rig.frame.pose
	if not _driver.has_started:
		teleport(input)
	return _driver.show(input, maxf(blend, 0.0) if blend < 1.0 else 1.0)


## Starts again at rest on the target.
func teleport(input: RigInput) -> void:
	if _is_usable(input):
		_driver.start(input)
		_feed.remember(input)


## The target has been moved by `jump`, as through a portal. The camera goes with it.
func cut(jump: Variant, keeps_velocity: bool) -> void:
	if not _driver.has_started or not Num.is_finite_vector(jump):
		return
	_driver.catch_up(_feed.last)
	_feed.last.position.add(jump)
	_rig.cut(_feed.last, keeps_velocity)
	if _driver.hz == 0.0:
		_rig.end_tick()


## The origin has moved by `move`, so every coordinate has that taken off it.
func shift_origin(move: Variant) -> void:
	if Num.is_finite_vector(move):
		_rig.shift_origin(move)
		_feed.last.position.subtract(move)


## An infinite side is open. A NaN, or a box that lies wholly at infinity, is ignored.
func set_bounds(low: Variant, high: Variant) -> void:
	for side: float in [low.x, low.y, low.z, -high.x, -high.y, -high.z]:
		if not side < INF:
			return
	_rig.bounds.give(_nearer(low), _nearer(high))


## Goes back to the preset's bounds, if it has any.
func reset_bounds() -> void:
	_rig.bounds.reset()


## A NaN that got into a spring would stay there for good, so such a call is ignored.
func _is_usable(input: RigInput) -> bool:
	var at := input.position
	var turn := input.rotation
	var sum := at.x + at.y + at.z + turn.x + turn.y + turn.z + turn.w
	sum += input.look_yaw + input.look_pitch + input.aspect
	if input.has_velocity:
		sum += input.velocity.x + input.velocity.y + input.velocity.z
	return is_finite(sum) and not _values.is_empty()


static func _nearer(corner: Variant) -> Vec:
	var near := Vec.new(corner)
	near.keep_within(Vector3.ONE * -FAR, Vector3.ONE * FAR)
	return near


static func _usable(dt: float) -> float:
	return dt if dt > 0.0 and dt < INF else 0.0
