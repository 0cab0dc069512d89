## The follow stage and its limits: a point that chases a goal.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const AxisLaw = preload("axis_law.gd")
const Step = preload("step.gd")

## A law that closes more than this share of a gap in one such frame shows it as a jump.
const ABRUPT_SHARE = 0.25
const TYPICAL_FRAME = 1.0 / 60.0

var position: Vec = Vec.new()
var velocity: Vec = Vec.new()
## Where the goal was when the last step ended.
var goal: Vec = Vec.new()

var _x: AxisLaw = AxisLaw.new()
var _y: AxisLaw = AxisLaw.new()
var _z: AxisLaw = AxisLaw.new()
var _stops_at_goal := false
var _max_speed: float = INF
var _max_lag: float = INF
var _gap: Vec = Vec.new()
var _travel: Vec = Vec.new()
var _move: Vec = Vec.new()


func configure(follow: Dictionary) -> void:
	_x.configure(follow, 0)
	_y.configure(follow, 1)
	_z.configure(follow, 2)
	_stops_at_goal = follow["law"] == "smooth-damp"
	_max_speed = follow["maxSpeed"] if follow["hasMaxSpeed"] else INF
	_max_lag = follow["maxLag"] if follow["hasMaxLag"] else INF


func snap(to: Vec) -> void:
	position.copy(to)
	goal.copy(to)
	velocity.put(0.0, 0.0, 0.0)


## The goal has jumped: the next step must not take that for travel.
func jump_goal(to: Vec) -> void:
	goal.copy(to)
	_limit_lag(_max_lag, 0.0)


## A law that would close its gap in a jump closes it now, down to its lag at the target's speed.
func close_abrupt_gap(step: Step) -> void:
	var share := 0.0
	for law in [_x, _y, _z]:
		law.prepare(TYPICAL_FRAME)
		share = Num.greater(share, law.move(1.0, 0.0, 0.0))
	if share > ABRUPT_SHARE:
		var frames_behind: float = Num.greater(1.0 / share - 1.0, 0.0)
		_limit_lag(step.velocity.length() * TYPICAL_FRAME * frames_behind, 0.0)


## One step, at the end of which the goal is at `to`.
func advance(to: Vec, step: Step) -> void:
	_x.prepare(step.dt)
	_y.prepare(step.dt)
	_z.prepare(step.dt)
	_gap.set_difference(to, position)
	_travel.set_difference(to, goal)
	goal.copy(to)

	_gap.turn(-step.axes)
	_travel.turn(-step.axes)
	velocity.turn(-step.axes)
	_move.x = _x.move(_gap.x, velocity.x, _travel.x)
	_move.y = _y.move(_gap.y, velocity.y, _travel.y)
	_move.z = _z.move(_gap.z, velocity.z, _travel.z)
	velocity.x = _x.next_velocity(_gap.x, velocity.x, _travel.x)
	velocity.y = _y.next_velocity(_gap.y, velocity.y, _travel.y)
	velocity.z = _z.next_velocity(_gap.z, velocity.z, _travel.z)
	_move.turn(step.axes)
	velocity.turn(step.axes)

	if _stops_at_goal:
		_stop_at_goal()
	_limit_speed(step.dt)
	position.add(_move)
	_limit_lag(_max_lag, step.dt)


## SmoothDamp stops dead on a goal that it would cross, judged on the whole vector.
func _stop_at_goal() -> void:
	_gap.set_difference(goal, position)
	if _gap.dot(_move) > _gap.dot(_gap):
		_move.copy(_gap)
		velocity.put(0.0, 0.0, 0.0)


func _limit_speed(dt: float) -> void:
	if is_inf(_max_speed):
		return
	var distance: float = _move.length()
	if distance > _max_speed * dt:
		# The free step's end velocity belongs to a place that the camera never reached.
		if dt > 0.0:
			velocity.set_scaled(_move, _max_speed / distance)
		_move.set_scaled(velocity, dt)
	velocity.limit_length(_max_speed)


## Drags the follower along on a leash. Its velocity takes up the drag, even past the speed limit.
func _limit_lag(max_lag: float, dt: float) -> void:
	if is_inf(max_lag):
		return
	_gap.set_difference(goal, position)
	var lag: float = _gap.length()
	if lag > max_lag:
		var drag := (lag - max_lag) / lag
		position.add(_gap, drag)
		if dt > 0.0:
			velocity.add(_gap, drag / dt)
