## Where the follow stage should be: look-ahead, then held height, then the dead zone.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const Step = preload("step.gd")

## The middle of the dead zone, which the target pushes along.
var anchor: Vec = Vec.new()
## The last step ended a hold, so the goal's change of height was a jump and not travel.
var landed := false
var was_grounded := true

var _looks_ahead := false
var _lead_time: Vec = Vec.new()
var _smoothing := 0.0
var _max_lead := 0.0
var _holds_height := false
var _rise := 0.0
var _fall := 0.0
var _has_zone := false
var _zone_min: Vec = Vec.new()
var _zone_max: Vec = Vec.new()

## The target with its lead, at the held height.
var _ahead: Vec = Vec.new()
var _smoothed_velocity: Vec = Vec.new()
var _lead: Vec = Vec.new()
var _away: Vec = Vec.new()
var _inside: Vec = Vec.new()


func configure(framing: Dictionary) -> void:
	var look_ahead: Dictionary = framing["lookAhead"]
	_looks_ahead = look_ahead["enabled"]
	_lead_time.read(look_ahead["time"])
	_smoothing = look_ahead["smoothing"]
	_max_lead = look_ahead["maxDistance"]
	if not _looks_ahead:
		_smoothed_velocity.put(0.0, 0.0, 0.0)
	_holds_height = framing["holdHeight"]["enabled"]
	_rise = framing["holdHeight"]["rise"]
	_fall = framing["holdHeight"]["fall"]
	_has_zone = framing["deadZone"]["enabled"]
	_zone_min.read(framing["deadZone"]["min"])
	_zone_max.read(framing["deadZone"]["max"])


func snap(step: Step) -> void:
	_smoothed_velocity.put(0.0, 0.0, 0.0)
	_ahead.copy(step.target)
	anchor.copy(step.target)
	was_grounded = true


func move_by(move: Vec) -> void:
	_ahead.add(move)
	anchor.add(move)


func advance(step: Step, grounded: bool) -> void:
	var held: float = _ahead.y
	_ahead.copy(step.target)
	if _looks_ahead:
		_add_lead(step)
	if _holds_height and not grounded:
		_ahead.y = Num.within(held, _ahead.y - _rise, _ahead.y + _fall)
	landed = _holds_height and grounded and not was_grounded
	was_grounded = grounded
	if _has_zone:
		_push_zone(step.axes)
	else:
		anchor.copy(_ahead)


func _add_lead(step: Step) -> void:
	_smoothed_velocity.set_blend(_smoothed_velocity, step.velocity, Num.eased(_smoothing, step.dt))
	_lead.copy(_smoothed_velocity)
	_lead.turn(-step.axes)
	_lead.put(_lead.x * _lead_time.x, _lead.y * _lead_time.y, _lead.z * _lead_time.z)
	_lead.turn(step.axes)
	_lead.limit_length(_max_lead)
	_ahead.add(_lead)


func _push_zone(axes: float) -> void:
	_away.set_difference(_ahead, anchor)
	_away.turn(-axes)
	_inside.copy(_away)
	_inside.raise_to(_zone_min)
	_inside.lower_to(_zone_max)
	_away.subtract(_inside)
	_away.turn(axes)
	anchor.add(_away)
