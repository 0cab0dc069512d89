## The heading stage: an angle about +Y that springs to the target's facing or travel.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const Rot = preload("../rot.gd")
const AxisLaw = preload("axis_law.gd")
const Step = preload("step.gd")

## A facing whose level part, squared, is below this points straight up or down.
const NO_FACING = 1e-6

var is_on := false
## Radians to the left of -Z.
var angle := 0.0

var _follows_velocity := false
var _min_speed := 0.0
var _spring: AxisLaw = AxisLaw.new()
var _rate := 0.0
var _goal := 0.0


func configure(heading: Dictionary) -> void:
	is_on = heading["enabled"]
	_follows_velocity = heading["source"] == "velocity"
	_min_speed = heading["minSpeed"]
	_spring.configure_turn(heading)
	if not is_on:
		angle = 0.0
		_rate = 0.0
		_goal = 0.0


## Straight behind the target. One that has no velocity yet is taken to go the way it faces.
func snap(facing: Rot, step: Step) -> void:
	if not is_on:
		return
	_read_facing(facing)
	_read_goal(facing, step.velocity)
	angle = _goal
	_rate = 0.0


## The target has jumped, and the camera turns as far as it has.
func cut(facing: Rot, step: Step) -> void:
	if not is_on:
		return
	var before := _goal
	_read_goal(facing, step.velocity)
	angle = Num.short_way(angle + (_goal - before))


func stop() -> void:
	_rate = 0.0


func advance(facing: Rot, step: Step) -> void:
	if not is_on or step.dt == 0.0:
		return
	var before := _goal
	_read_goal(facing, step.velocity)
	var travel: float = Num.short_way(_goal - before)
	var gap: float = Num.short_way(before - angle) + travel
	_spring.prepare(step.dt)
	angle = Num.short_way(angle + _spring.move(gap, _rate, travel))
	_rate = _spring.next_velocity(gap, _rate, travel)


func _read_goal(facing: Rot, velocity: Vec) -> void:
	if not _follows_velocity:
		_read_facing(facing)
	elif velocity.x * velocity.x + velocity.z * velocity.z > _min_speed * _min_speed:
		_goal = atan2(-velocity.x, -velocity.z)


func _read_facing(facing: Rot) -> void:
	var left: float = 2.0 * (facing.x * facing.z + facing.w * facing.y)
	var ahead: float = 1.0 - 2.0 * (facing.x * facing.x + facing.y * facing.y)
	if left * left + ahead * ahead > NO_FACING:
		_goal = atan2(left, ahead)
