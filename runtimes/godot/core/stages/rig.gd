## One camera: its stages, in order. Only ticks change its state, and a frame blends the last two.

const Vec = preload("../vec.gd")
const RigInput = preload("../rig_input.gd")
const RigPose = preload("../rig_pose.gd")
const RigSettings = preload("../settings.gd")
const RigShot = preload("shot.gd")
const RigStage = preload("stage.gd")
const RigTicks = preload("ticks.gd")

## The state after the latest step, and the latest frame.
var shot := RigShot.new()
var frame := RigShot.new()
var probe := preload("probe.gd").new()
var bounds := preload("bounds.gd").new()

var _follow := preload("follow.gd").new(shot.pose)
var _slide := preload("slide_off.gd").new()
var _drag := preload("screen_drag.gd").new()
var _glide := preload("glide.gd").new(probe)
var _stages: Array[RigStage] = [
	preload("heading.gd").new(),
	preload("lens.gd").new(),
	preload("boom.gd").new(),
	preload("goal.gd").new(),
	preload("screen_rest.gd").new(),
	_slide,
	bounds,
	_follow,
	_drag,
	preload("slide_on.gd").new(_slide),
	preload("collision.gd").new(probe),
	preload("screen_shift.gd").new(),
	preload("aim.gd").new(),
	preload("screen_turn.gd").new(),
	_glide,
	preload("screen_note.gd").new(),
	preload("avoid/avoid.gd").new(probe),
	preload("screen_keep.gd").new(),
]

var _time := RigTicks.NumberTicks.new()
var _target := RigTicks.VectorTicks.new()
var _followed := RigTicks.VectorTicks.new()
var _velocity := RigTicks.VectorTicks.new()
## 0 unless it frames on screen.
var _spare_aspect := 0.0


## Takes settings before the first `snap`.
func configure(settings: RigSettings) -> void:
	_spare_aspect = settings.lens.aspect if settings.framing.screen else 0.0
	for stage in _stages:
		stage.configure(settings)


## Takes settings in mid-motion. The camera keeps its place and velocity, and springs on. Where new
## limits make it jump, it glides from `was`, where it was shown, to where it is now at `blend`.
func retune(settings: RigSettings, was: RigPose, drawn_target: Vec, blend: float) -> void:
	var before := shot.boom
	var move := Vec.new(shot.pose.followed)
	configure(settings)
	for stage in _stages:
		stage.retune(shot, before)
	move.set_difference(shot.pose.followed, move)
	_followed.move_by(move)
	show(shot, drawn_target, blend)
	_glide.hide(was, frame)


## Starts again at rest on the target, with nothing to blend from.
func snap(input: RigInput) -> void:
	shot.target_velocity.copy(input.velocity if input.has_velocity else Vec.new())
	_read(input)
	for stage in _stages:
		stage.snap(shot)
	end_tick()
	end_tick()


## Runs a tick, or a part of one. `input` is the target when it ends.
func advance(input: RigInput, dt: float) -> void:
	var velocity := shot.target_velocity
	if bounds.is_waiting and dt > 0.0:
		_slide_into_bounds()
	shot.time += dt
	if input.has_velocity:
		velocity.copy(input.velocity)
	elif dt > 0.0:
		velocity.set_difference(input.position, shot.target)
		velocity.set_scaled(velocity, 1.0 / dt)
	_read(input)
	for stage in _stages:
		stage.advance(shot, dt)


## Makes the present state the later of the two that a frame blends.
func end_tick() -> void:
	_time.push(shot.time)
	_target.push(shot.target)
	_followed.push(shot.pose.followed)
	_velocity.push(shot.pose.velocity)
	for stage in _stages:
		stage.end_tick()


## The target has jumped to `input`, and the camera jumps with it, keeping its framing.
func cut(input: RigInput, keeps_velocity: bool) -> void:
	var move := Vec.new(input.position)
	move.subtract(shot.target)
	_move_by(move)
	_read(input)
	for stage in _stages:
		stage.jump(shot, true)
	if keeps_velocity:
		return
	shot.target_velocity.put(0.0, 0.0, 0.0)
	for stage in _stages:
		stage.stop()
	end_tick()
	end_tick()


## The world's origin has moved by `move`. Nothing that can be seen changes.
func shift_origin(move: Variant) -> void:
	var back := Vec.new()
	back.subtract(move)
	_move_by(back)
	bounds.move_level_by(back)


## The pose between the last two ticks, with the look and aspect of `view`: an input or a shot.
func show(view: Object, drawn_target: Vec, blend: float) -> RigPose:
	var pose := frame.pose
	frame.drawn_target = drawn_target
	frame.look_yaw = view.look_yaw
	frame.look_pitch = view.look_pitch
	frame.aspect = _usable(view.aspect)
	frame.time = _time.at(blend)
	_target.at(frame.target, blend)
	_followed.at(pose.followed, blend)
	_velocity.at(pose.velocity, blend)
	for stage in _stages:
		stage.show(frame, blend)
	return pose


func _slide_into_bounds() -> void:
	_drag.hand_over(shot)
	_slide.take_off(shot)
	bounds.enter(shot)
	_follow.jump(shot, false)
	_drag.jump(shot, false)
	if not bounds.has_just_cut:
		_slide.hide(shot)


func _read(input: RigInput) -> void:
	shot.target.copy(input.position)
	shot.facing = input.rotation
	shot.grounded = input.grounded
	shot.look_yaw = input.look_yaw
	shot.look_pitch = input.look_pitch
	shot.aspect = _usable(input.aspect)


## With no width to frame in, as in a collapsed window, it takes the lens's own shape.
func _usable(aspect: float) -> float:
	return _spare_aspect if aspect == 0.0 else absf(aspect)


func _move_by(move: Vec) -> void:
	shot.target.add(move)
	_target.move_by(move)
	_followed.move_by(move)
	for stage in _stages:
		stage.move_by(move)
