## Camfeel's camera, in Godot's own axes: metres, seconds and radians. It does nothing until
## `set_preset` has taken a preset. An argument that is a vector may be a Vector3 or a Vec.

const Num = preload("num.gd")
const Vec = preload("vec.gd")
const PresetCheck = preload("preset_check.gd")
const RigInput = preload("rig_input.gd")
const RigPose = preload("rig_pose.gd")
const Pipeline = preload("stages/pipeline.gd")

## Ticks. A frame that falls this little short of one still runs it, as 1/60 + 1/60 + ... must.
const TICK_TOLERANCE = 1e-9
## Metres. It stands in for an infinite side of the bounds.
const FAR = 1e30
## The sections of a preset that move the rig.
const SECTIONS = ["timestep", "follow", "heading", "orbit", "framing", "collision", "aim", "lens"]

var _pipeline: Pipeline = Pipeline.new()
var _pose: RigPose = RigPose.new()
var _has_preset := false
var _settings_hash := 0
var _has_started := false
## The input that was given last, and one between it and the next.
var _last: RigInput = RigInput.new()
var _between: RigInput = RigInput.new()

## Ticks a second, or 0 for one step a frame.
var _hz := 0.0
var _max_frame_dt := 0.0
var _interpolates := false
## Ticks by which the latest frame is past the last tick.
var _accumulator := 0.0
## Seconds of the coming tick that an event has already run.
var _spent := 0.0
## The last frame's blend if it came from the game, or -1 if it came from the clock.
var _game_blend := -1.0


## Takes the parsed preset.json, and keeps the camera's position and velocity. Returns "", or the
## reason for refusing it, and then the old preset plays on.
func set_preset(preset) -> String:
	var refusal: String = PresetCheck.refusal(preset)
	if refusal != "":
		return refusal
	var settings := []
	for section in SECTIONS:
		settings.append(preset[section])
	var from: Vec = null
	if _has_started and settings.hash() != _settings_hash:
		from = _pipeline.shown_position(_blend())
	_settings_hash = settings.hash()
	var timestep: Dictionary = preset["timestep"]
	var hz: float = timestep["hz"] if timestep["mode"] == "fixed" else 0.0
	if hz != _hz:
		if _catch_up():
			_pipeline.end_tick()
		_hz = hz
		_accumulator = 0.0
		_spent = 0.0
	_max_frame_dt = timestep["maxFrameDt"]
	_interpolates = timestep["interpolate"]
	_pipeline.configure(preset)
	if from != null:
		_pipeline.glide_from(from, _blend())
	_has_preset = true
	return ""


## Collision is off until this is given an object with a method `sweep(query) -> bool`. That says
## whether the sphere touches anything but the target, and if so fills in the answer: see sweep.gd.
func set_sweeper(sweeper: Object) -> void:
	_pipeline.collision.sweeper = sweeper


## Seconds in the preset's tick, or 0 if it steps once a frame.
func get_tick_length() -> float:
	return 1.0 / _hz if _hz > 0.0 else 0.0


## Call it once a frame, with the target as that frame draws it. It runs any ticks that are due.
func update(input: RigInput, dt: float) -> RigPose:
	if not _can_use(input):
		return _pose
	_game_blend = -1.0
	if not _has_started:
		teleport(input)
	elif _hz == 0.0:
		tick(input, Num.lesser(_usable_time(dt), _max_frame_dt))
	else:
		_run_ticks(input, _usable_time(dt))
		_remember(input)
	_pipeline.write_pose(_pose, input, _blend())
	return _pose


## Instead of `update`: call this on each of the game's own fixed ticks, and `pose` on each frame.
func tick(input: RigInput, dt: float) -> void:
	if not _has_started:
		teleport(input)
	elif _can_use(input):
		_pipeline.advance(input, _usable_time(dt))
		_pipeline.end_tick()
		_remember(input)


## `blend` runs from 0 at the last tick but one, to 1 at the last.
func pose(input: RigInput, blend: float) -> RigPose:
	if not _can_use(input):
		return _pose
	if not _has_started:
		teleport(input)
	_game_blend = Num.greater(blend, 0.0) if blend < 1.0 else 1.0
	_pipeline.write_pose(_pose, input, _game_blend)
	return _pose


## Starts again at rest on the target.
func teleport(input: RigInput) -> void:
	if not _can_use(input):
		return
	_pipeline.teleport(input)
	_remember(input)
	_spent = _accumulator * get_tick_length()
	_has_started = true


## The target has been moved by `jump`, as through a portal. The camera goes with it.
func cut(jump, keeps_velocity: bool) -> void:
	if not _has_started or not Num.is_finite_vector(jump):
		return
	_catch_up()
	_last.position.add(jump)
	_pipeline.cut(_last, keeps_velocity)
	if _hz == 0.0:
		_pipeline.end_tick()


## The origin has moved by `move`, so every coordinate has that taken off it.
func shift_origin(move) -> void:
	if not Num.is_finite_vector(move):
		return
	_pipeline.shift_origin(move)
	_last.position.subtract(move)


## An infinite side is open. A NaN, or a box that lies wholly at infinity, is ignored.
func set_bounds(low, high) -> void:
	for side in [low.x, low.y, low.z, -high.x, -high.y, -high.z]:
		if is_nan(side) or side == INF:
			return
	_pipeline.bounds.give(_nearer(low), _nearer(high))


## Goes back to the preset's bounds, if it has any.
func reset_bounds() -> void:
	_pipeline.bounds.reset()


func _blend() -> float:
	if _game_blend >= 0.0:
		return _game_blend
	if _hz == 0.0 or not _interpolates:
		return 1.0
	return _accumulator if _accumulator > TICK_TOLERANCE else 0.0


## Each tick sees the target where it was at that tick's own time, between two frames.
func _run_ticks(input: RigInput, dt: float) -> void:
	_accumulator += Num.lesser(dt, _max_frame_dt) * _hz
	var left := int(floor(_accumulator + TICK_TOLERANCE))
	_accumulator -= left
	while left > 0:
		left -= 1
		var ticks_ago := _accumulator + left
		var seen: RigInput = input
		if ticks_ago > TICK_TOLERANCE:
			seen = _blend_towards(input, Num.greater(1.0 - ticks_ago / _hz / dt, 0.0))
		_pipeline.advance(seen, Num.greater(1.0 / _hz - _spent, 0.0))
		_pipeline.end_tick()
		_spent = 0.0


func _blend_towards(input: RigInput, share: float) -> RigInput:
	_between.position.set_blend(_last.position, input.position, share)
	_between.rotation.set_slerp(_last.rotation, input.rotation, share)
	_between.has_velocity = input.has_velocity
	_between.velocity.copy(input.velocity)
	_between.grounded = _last.grounded
	_between.look_yaw = _last.look_yaw + Num.short_way(input.look_yaw - _last.look_yaw) * share
	_between.look_pitch = _last.look_pitch + (input.look_pitch - _last.look_pitch) * share
	_between.aspect = input.aspect
	return _between


## Runs the coming tick as far as the last frame. Returns whether there was any of it to run.
func _catch_up() -> bool:
	var due := _accumulator * get_tick_length() - _spent
	if not _has_started or due <= TICK_TOLERANCE:
		return false
	_pipeline.advance(_last, due)
	_spent += due
	return true


func _remember(input: RigInput) -> void:
	_last.position.copy(input.position)
	_last.rotation.copy(input.rotation)
	_last.has_velocity = input.has_velocity
	_last.velocity.copy(input.velocity)
	_last.grounded = input.grounded
	_last.look_yaw = input.look_yaw
	_last.look_pitch = input.look_pitch
	_last.aspect = input.aspect


## A NaN that got into a spring would stay there for good, so such a call is ignored.
func _can_use(input: RigInput) -> bool:
	var sum: float = input.position.x + input.position.y + input.position.z
	sum += input.rotation.x + input.rotation.y + input.rotation.z + input.rotation.w
	sum += input.look_yaw + input.look_pitch + input.aspect
	if input.has_velocity:
		sum += input.velocity.x + input.velocity.y + input.velocity.z
	return _has_preset and Num.is_number(sum)


static func _nearer(corner) -> Vec:
	var near: Vec = Vec.new()
	near.x = Num.within(corner.x, -FAR, FAR)
	near.y = Num.within(corner.y, -FAR, FAR)
	near.z = Num.within(corner.z, -FAR, FAR)
	return near


static func _usable_time(dt: float) -> float:
	return dt if dt > 0.0 and dt < INF else 0.0
