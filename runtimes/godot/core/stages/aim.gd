extends "stage.gd"
## A rotation spring towards the target. It works in the boom's frame, so the player's look passes
## straight through it.

## Metres. A target nearer than this has no direction, and the aim holds.
const TOO_NEAR = 0.001
## The sine of an angle below which two directions are in line.
const IN_LINE = 1e-6
## Radians a second at which a level view may right its horizon. Looking straight down, it may not.
const RIGHTING_RATE = TAU
## A steeper resting view is top-down, and keeps the top of its screen and not a horizon.
const TOP_DOWN = deg_to_rad(75.0)

var _spring: TurnSpring
## From the boom's view to the camera's: now, and on the last two ticks.
var _turn := Rot.new()
var _earlier := Rot.new()
var _latest := Rot.new()
## Radians a second about each axis.
var _spin := Vec.new()
## The direction of the spot to look at.
var _goal := Vec.new(Vector3.FORWARD)

# Working values, which mean nothing between calls.
var _sight := Vec.new()
var _arm := Vec.new()
var _forward := Vec.new()
var _gap := Vec.new()
var _travel := Vec.new()
var _move := Vec.new()
var _change := Rot.new()
var _view := Rot.new()


func configure(settings: RigSettings) -> void:
	# Framing on screen does its own aiming.
	var aim: RigSettings.AimSection = null if settings.framing.screen else settings.aim
	_spring = TurnSpring.new(aim.stiffness, aim.damping_ratio) if aim else null
	if not aim:
		_turn.copy(Quaternion.IDENTITY)
		_goal.copy(Vector3.FORWARD)
		stop()


func snap(shot: RigShot) -> void:
	if not _spring:
		return
	_goal.copy(Vector3.FORWARD)
	jump(shot, false)
	swing(_gap, Vec.new(Vector3.FORWARD), _goal)
	_turn.set_turn(_gap)
	stop()
	_right_horizon(shot.boom, INF)


func advance(shot: RigShot, dt: float) -> void:
	if not _spring or dt == 0.0:
		return
	_travel.copy(_goal)
	jump(shot, false)
	swing(_travel, _travel, _goal)
	_turn.write_forward(_forward)
	swing(_gap, _forward, _goal)
	_spring.prepare(dt)
	_move.x = _spring.step(_gap.x, _spin.x, _travel.x)
	_spin.x = _spring.end_velocity
	_move.y = _spring.step(_gap.y, _spin.y, _travel.y)
	_spin.y = _spring.end_velocity
	_move.z = _spring.step(_gap.z, _spin.z, _travel.z)
	_spin.z = _spring.end_velocity
	# A twist about the line of sight would not help the aim, and would tip the horizon.
	_move.flatten(_forward)
	_spin.flatten(_forward)
	_change.set_turn(_move)
	_turn.set_product(_change, _turn)
	_right_horizon(shot.boom, dt)


## Takes the spot to look at as its goal. A pull-in counts only until it has halved the distance
## along the boom, because from any nearer the view would swing down or flip.
func jump(shot: RigShot, _is_cut: bool) -> void:
	if not _spring:
		return
	var boom := shot.boom
	_sight.set_sum(shot.pose.followed, boom.offset)
	_sight.set_difference(shot.target, _sight)
	_sight.add(boom.aim_offset)
	if shot.boom_share != 1.0:
		_arm.set_difference(boom.offset, boom.pivot)
		var depth := -_sight.dot(_arm) / (boom.length * boom.length)
		_sight.add(_arm, minf(1.0 - shot.boom_share, maxf(depth / 2.0, 0.0)))
	boom.rotation.unrotate(_sight)
	if _sight.normalize() > TOO_NEAR:
		_goal.copy(_sight)


## The view stays where it was pointing, however the boom has turned.
func retune(shot: RigShot, before: RigBoom) -> void:
	if _spring:
		_view.set_product(before.rotation, _turn)
		_turn.set_inverse(shot.boom.rotation)
		_turn.set_product(_turn, _view)
	_earlier.copy(_turn)
	_latest.copy(_turn)
	jump(shot, false)


func stop() -> void:
	_spin.put(0.0, 0.0, 0.0)


func end_tick() -> void:
	var spare := _earlier
	_earlier = _latest
	_latest = spare
	spare.copy(_turn)


func show(frame: RigShot, blend: float) -> void:
	if _spring:
		_view.set_blend(_earlier, _latest, blend)
		frame.pose.rotation.set_product(frame.boom.rotation, _view)
	else:
		frame.pose.rotation.copy(frame.boom.rotation)


## Rolls `_turn` towards level, as far as it may in `dt`, and scales it to length 1.
func _right_horizon(boom: RigBoom, dt: float) -> void:
	var view := _turn
	if absf(boom.rest_pitch) < TOP_DOWN:
		_view.set_product(boom.rotation, _turn)
		view = _view
	# Which way is up, on the screen.
	var right := 2.0 * (view.x * view.y + view.w * view.z)
	var up := view.w ** 2.0 - view.x ** 2.0 + view.y ** 2.0 - view.z ** 2.0
	var levelness := right * right + up * up
	if levelness >= IN_LINE:
		var most := RIGHTING_RATE * levelness * dt
		_turn.roll(clampf(Num.short_way(atan2(right, up)), -most, most))
	_turn.normalize()


## Writes the shortest turn between two unit vectors: its axis, as long as its angle.
static func swing(out: Vec, from: Vec, to: Vec) -> void:
	var x := from.y * to.z - from.z * to.y
	var y := from.z * to.x - from.x * to.z
	var z := from.x * to.y - from.y * to.x
	var sine := sqrt(x * x + y * y + z * z)
	var angle := atan2(sine, from.dot(to))
	if sine <= IN_LINE and angle > 1.0:
		out.put(0.0, PI, 0.0)
	else:
		var scale := angle / sine if sine > IN_LINE else 1.0
		out.put(x * scale, y * scale, z * scale)
