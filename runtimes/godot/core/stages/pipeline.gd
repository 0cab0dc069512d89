## The stages in order: look-ahead, dead zone, follow, limits, orbit and offset, bounds, collision,
## aim, lens. Only steps change its state. A frame blends the last two ticks, and then runs the
## stages from the orbit to the collision again with that frame's look angles.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const Rot = preload("../rot.gd")
const RigInput = preload("../rig_input.gd")
const RigPose = preload("../rig_pose.gd")
const Aim = preload("aim.gd")
const Boom = preload("boom.gd")
const Bounds = preload("bounds.gd")
const Collision = preload("collision.gd")
const Follower = preload("follower.gd")
const Glide = preload("glide.gd")
const Goal = preload("goal.gd")
const Heading = preload("heading.gd")
const Lens = preload("lens.gd")
const Step = preload("step.gd")
const TickState = preload("tick_state.gd")

var bounds: Bounds = Bounds.new()
var collision: Collision = Collision.new()

var _step: Step = Step.new()
var _heading: Heading = Heading.new()
var _goal: Goal = Goal.new()
var _follower: Follower = Follower.new()
var _boom: Boom = Boom.new()
var _aim: Aim = Aim.new()
var _lens: Lens = Lens.new()
var _glide: Glide = Glide.new()
var _earlier: TickState = TickState.new()
var _latest: TickState = TickState.new()
var _in_heading_axes := false
## Seconds that the rig has run.
var _time := 0.0
## The step's own look and aspect. A frame's never reach the state, or ticks would depend on frames.
var _step_view: RigInput = RigInput.new()
var _point: Vec = Vec.new()
var _arm: Vec = Vec.new()
var _shown_aim: Rot = Rot.new()


## In mid-motion the camera keeps its place and velocity, and springs on.
func configure(preset: Dictionary) -> void:
	_swing_boom()
	var move: Vec = Vec.new()
	move.copy(_boom.offset)
	var view: Rot = Rot.new()
	view.set_product(_boom.rotation, _aim.turn)

	_heading.configure(preset["heading"])
	_goal.configure(preset["framing"])
	_follower.configure(preset["follow"])
	_boom.configure(preset["framing"], preset["orbit"], _heading.is_on)
	bounds.configure(preset["framing"]["bounds"])
	collision.configure(preset["collision"])
	_aim.configure(preset["aim"])
	_lens.configure(preset["lens"])
	_in_heading_axes = preset["follow"]["axes"] == "heading"

	_swing_boom()
	move.subtract(_boom.offset)
	_follower.position.add(move)
	if _aim.is_on:
		_aim.turn.set_inverse(_boom.rotation)
		_aim.turn.set_product(_aim.turn, view)
	for state in [_earlier, _latest]:
		state.followed.add(move)
		state.aim.copy(_aim.turn)
		if not _heading.is_on:
			state.heading = 0.0


func shown_position(blend: float) -> Vec:
	var pose: RigPose = RigPose.new()
	write_pose(pose, _step_view, blend)
	return pose.position


## After `configure`. Where the new limits make the camera jump, it glides from where it was shown.
func glide_from(from: Vec, blend: float) -> void:
	_settle()
	_glide.avoids_walls = false
	var back: Vec = shown_position(blend)
	back.set_difference(from, back)
	_glide.hide(back, _earlier.time + (_latest.time - _earlier.time) * blend)
	_glide.avoids_walls = collision.is_active() and not collision.keep_in_sight(from)


## Starts again at rest on the target, with nothing to blend from.
func teleport(input: RigInput) -> void:
	_step.dt = 0.0
	_step.target.copy(input.position)
	_step.velocity.put(0.0, 0.0, 0.0)
	if input.has_velocity:
		_step.velocity.copy(input.velocity)
	_heading.snap(input.rotation, _step)
	_goal.snap(_step)
	_lens.snap()
	_glide.stop()
	_turn_with(input)
	_follower.snap(_limited_goal(input))
	_constrain(true)
	if _aim.is_on:
		_aim.snap(_sight(), _boom)
	end_tick()
	end_tick()


## Advances a tick, or a part of one. `input` is the target when it ends.
func advance(input: RigInput, dt: float) -> void:
	_step.dt = dt
	_time += dt
	if input.has_velocity:
		_step.velocity.copy(input.velocity)
	elif dt > 0.0:
		_point.set_difference(input.position, _step.target)
		_step.velocity.set_scaled(_point, 1.0 / dt)
	_step.target.copy(input.position)
	_heading.advance(input.rotation, _step)
	_lens.advance(_step)
	_turn_with(input)
	_goal.advance(_step, input.grounded)
	var goal: Vec = _limited_goal(input)
	if _goal.landed:
		_follower.goal.y = goal.y
	_follower.advance(goal, _step)
	_constrain(false)
	if _aim.is_on:
		_aim.advance(_sight(), _boom, dt)


## Makes the present state the later of the two that a frame blends.
func end_tick() -> void:
	var state: TickState = _earlier
	_earlier = _latest
	_latest = state
	state.followed.copy(_follower.position)
	state.velocity.copy(_follower.velocity)
	state.target.copy(_step.target)
	state.heading = _heading.angle
	state.share = collision.share
	state.aim.copy(_aim.turn)
	state.fov = _lens.fov
	state.time = _time


## The target has jumped to `input`, and the camera jumps with it, keeping its framing.
func cut(input: RigInput, keeps_velocity: bool) -> void:
	_point.set_difference(input.position, _step.target)
	_move_by(_point)
	_step.dt = 0.0
	_step.target.copy(input.position)
	var before: float = _heading.angle
	_heading.cut(input.rotation, _step)
	_earlier.heading += _heading.angle - before
	_latest.heading += _heading.angle - before
	_jump_goal(input, input.grounded)
	_constrain(false)
	if _aim.is_on:
		_aim.jump(_sight(), _boom)
	if keeps_velocity:
		return
	_follower.velocity.put(0.0, 0.0, 0.0)
	_step.velocity.put(0.0, 0.0, 0.0)
	_heading.stop()
	_aim.stop()
	end_tick()
	end_tick()


func shift_origin(move) -> void:
	_point.set_scaled(move, -1.0)
	_move_by(_point)
	bounds.move_by(_point)


## The pose `blend` of the way between the last two ticks, seen with the look angles of `input`.
func write_pose(out: RigPose, input: RigInput, blend: float) -> void:
	var from: TickState = _latest if blend == 1.0 else _earlier
	var fov: float = from.fov + (_latest.fov - from.fov) * blend
	var heading: float = from.heading + Num.short_way(_latest.heading - from.heading) * blend
	out.followed.set_blend(from.followed, _latest.followed, blend)
	out.velocity.set_blend(from.velocity, _latest.velocity, blend)
	out.fov = fov / Num.RADIANS_PER_DEGREE
	out.size = _lens.height
	_boom.swing(heading, input.look_yaw, input.look_pitch)
	out.look_pitch = _boom.look_pitch
	if bounds.is_on:
		bounds.fit(_boom, fov, _lens.height, input.aspect)
		bounds.limit(out.followed)
	if collision.is_active():
		_point.set_blend(from.target, _latest.target, blend)
		collision.hold_pivot(_point, out.followed, _boom)
		collision.measure_room(_boom)
		collision.place(out.position, from.share + (_latest.share - from.share) * blend, _boom)
	else:
		out.position.set_sum(out.followed, _boom.offset)
	var time: float = from.time + (_latest.time - from.time) * blend
	if time < _glide.end:
		_glide.add_to(out, time)
		if _glide.avoids_walls and collision.is_active():
			collision.keep_in_sight(out.position)
	if _aim.is_on:
		_shown_aim.set_blend(from.aim, _latest.aim, blend)
		out.rotation.set_product(_boom.rotation, _shown_aim)
	else:
		out.rotation.copy(_boom.rotation)


## Makes at once every jump that new settings would make on the next step.
func _settle() -> void:
	var move: Vec = Vec.new()
	move.copy(_follower.position)
	_step.dt = 0.0
	_lens.advance(_step)
	_jump_goal(_step_view, _goal.was_grounded)
	_follower.close_abrupt_gap(_step)
	_constrain(false)
	if _aim.is_on:
		_aim.jump(_sight(), _boom)
	move.set_difference(_follower.position, move)
	for state in [_earlier, _latest]:
		state.followed.add(move)
		state.share = collision.share
		state.fov = _lens.fov


func _jump_goal(view: RigInput, grounded: bool) -> void:
	_turn_with(view)
	_goal.advance(_step, grounded)
	_follower.jump_goal(_limited_goal(view))


func _turn_with(input: RigInput) -> void:
	_step_view.look_yaw = input.look_yaw
	_step_view.look_pitch = input.look_pitch
	_step_view.aspect = input.aspect
	_swing_boom()
	_step.axes = _heading.angle if _in_heading_axes else 0.0


func _swing_boom() -> void:
	_boom.swing(_heading.angle, _step_view.look_yaw, _step_view.look_pitch)


## The goal within the bounds, so that the spring eases up to them.
func _limited_goal(input: RigInput) -> Vec:
	_point.copy(_goal.anchor)
	if bounds.is_on:
		bounds.fit(_boom, _lens.fov, _lens.height, input.aspect)
		bounds.limit(_point)
	return _point


func _constrain(snaps: bool) -> void:
	if bounds.is_on:
		bounds.stop(_follower.position, _follower.velocity)
	if not collision.is_active():
		return
	if collision.hold_pivot(_step.target, _follower.position, _boom):
		collision.deflect(_follower.velocity)
	collision.advance(_step.dt, _boom, snaps)


## From the camera to the spot that it should look at. A pull-in counts only until it has halved
## the distance along the boom, because from any nearer the view would swing down or flip.
func _sight() -> Vec:
	_point.set_sum(_follower.position, _boom.offset)
	_point.set_difference(_step.target, _point)
	_point.add(_boom.aim_offset)
	if collision.is_active():
		_arm.set_difference(_boom.offset, _boom.pivot)
		var depth: float = -_point.dot(_arm) * _boom.per_length * _boom.per_length
		_point.add(_arm, Num.lesser(1.0 - collision.share, Num.greater(0.0, depth / 2.0)))
	return _point


func _move_by(move: Vec) -> void:
	_follower.position.add(move)
	_follower.goal.add(move)
	_step.target.add(move)
	_goal.move_by(move)
	collision.move_by(move)
	_earlier.followed.add(move)
	_earlier.target.add(move)
	_latest.followed.add(move)
	_latest.target.add(move)
