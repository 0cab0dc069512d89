## The aim stage: a rotation spring towards the target. It works in the boom's frame, so the
## player's look passes straight through it.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const Rot = preload("../rot.gd")
const AxisLaw = preload("axis_law.gd")
const Boom = preload("boom.gd")

## Metres. A target nearer than this has no direction, and the aim holds.
const TOO_NEAR = 0.001
## The sine of an angle below which two directions are in line.
const IN_LINE = 1e-6
## Radians a second at which a level view may right its horizon. Looking straight down, it may not.
const RIGHTING_RATE = TAU
## A steeper resting view is top-down, and keeps the top of its screen and not a horizon.
const TOP_DOWN = 75.0 * PI / 180.0

var is_on := false
## From the boom's view to the camera's.
var turn: Rot = Rot.new()

var _spring: AxisLaw = AxisLaw.new()
## Radians a second about each axis.
var _spin: Vec = Vec.new()
var _goal: Vec = Vec.new()
var _forward: Vec = Vec.new()
var _gap: Vec = Vec.new()
var _travel: Vec = Vec.new()
var _move: Vec = Vec.new()
var _seen: Vec = Vec.new()
var _change: Rot = Rot.new()


func _init() -> void:
	_goal.put(0.0, 0.0, -1.0)


func configure(aim: Dictionary) -> void:
	is_on = aim["enabled"]
	_spring.configure_turn(aim)
	if not is_on:
		turn.put(0.0, 0.0, 0.0, 1.0)
		_goal.put(0.0, 0.0, -1.0)
		stop()


func stop() -> void:
	_spin.put(0.0, 0.0, 0.0)


## `sight` runs from the camera to the spot that it should look at, in world axes.
func snap(sight: Vec, boom: Boom) -> void:
	_forward.put(0.0, 0.0, -1.0)
	_goal.copy(_forward)
	jump(sight, boom)
	_swing(_gap, _forward, _goal)
	turn.set_turn(_gap)
	stop()
	_right_horizon(boom, INF)


func jump(sight: Vec, boom: Boom) -> void:
	_seen.copy(sight)
	boom.rotation.unrotate(_seen)
	if _seen.normalize() > TOO_NEAR:
		_goal.copy(_seen)


func advance(sight: Vec, boom: Boom, dt: float) -> void:
	if dt == 0.0:
		return
	_travel.copy(_goal)
	jump(sight, boom)
	_swing(_travel, _travel, _goal)
	turn.write_forward(_forward)
	_swing(_gap, _forward, _goal)
	_spring.prepare(dt)
	_move.x = _spring.move(_gap.x, _spin.x, _travel.x)
	_move.y = _spring.move(_gap.y, _spin.y, _travel.y)
	_move.z = _spring.move(_gap.z, _spin.z, _travel.z)
	_spin.x = _spring.next_velocity(_gap.x, _spin.x, _travel.x)
	_spin.y = _spring.next_velocity(_gap.y, _spin.y, _travel.y)
	_spin.z = _spring.next_velocity(_gap.z, _spin.z, _travel.z)
	# A twist about the line of sight would not help the aim, and would tip the horizon.
	_move.flatten(_forward)
	_spin.flatten(_forward)
	_change.set_turn(_move)
	turn.set_product(_change, turn)
	_right_horizon(boom, dt)


func _right_horizon(boom: Boom, dt: float) -> void:
	var view: Rot = turn
	if abs(boom.rest_pitch) < TOP_DOWN:
		_change.set_product(boom.rotation, turn)
		view = _change
	# Which way is up, on the screen.
	var right: float = 2.0 * (view.x * view.y + view.w * view.z)
	var up: float = view.w * view.w - view.x * view.x + view.y * view.y - view.z * view.z
	var levelness := right * right + up * up
	if levelness >= IN_LINE:
		var most: float = RIGHTING_RATE * levelness * dt
		turn.roll(Num.within(Num.short_way(atan2(right, up)), -most, most))
	turn.normalize()


## Writes the shortest turn between two unit vectors: its axis, as long as its angle.
static func _swing(out: Vec, from: Vec, to: Vec) -> void:
	var cosine: float = from.dot(to)
	out.set_cross(from, to)
	var sine: float = out.length()
	if sine > IN_LINE:
		out.set_scaled(out, atan2(sine, cosine) / sine)
	elif cosine < 0.0:
		out.put(0.0, PI, 0.0)
