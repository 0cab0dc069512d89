## The collision stage: keeps the pivot in sight of the target, and the camera of the pivot.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const Sweep = preload("../sweep.gd")
const Boom = preload("boom.gd")

## Metres. Each sweep's sphere is this much smaller than the last, so it never starts touching.
const SKIN = 0.001
## Tries at moving a sphere out of what it started in. Each overshoots ten times as far.
const ESCAPES = 4

var sweeper: Object = null
## The share of the boom's length that the camera has eased to.
var share := 1.0

var _is_on := false
var _radius := 0.0
var _margin := 0.0
var _pull_in_time := 0.0
var _ease_out_time := 0.0

var _query: Sweep = Sweep.new()
## Set by `hold_pivot`: the pivot, and how far it was pushed to get there.
var _pivot: Vec = Vec.new()
var _push: Vec = Vec.new()
var _arm: Vec = Vec.new()
## Metres along the boom that the camera could go, up to its length and the margin.
var _room := 0.0
## Where the camera would have been with no collision on the last step, and how far that moved.
var _last_free: Vec = Vec.new()
var _drift: Vec = Vec.new()


func configure(collision: Dictionary) -> void:
	_is_on = collision["enabled"]
	_radius = collision["radius"]
	_margin = collision["margin"]
	_pull_in_time = collision["pullInTime"]
	_ease_out_time = collision["easeOutTime"]
	if not _is_on:
		share = 1.0


func is_active() -> bool:
	return _is_on and is_instance_valid(sweeper)


func move_by(move: Vec) -> void:
	_last_free.add(move)


## Slides `followed` along whatever is between the target and the pivot. Returns whether it did.
func hold_pivot(target: Vec, followed: Vec, boom: Boom) -> bool:
	_pivot.set_sum(followed, boom.pivot)
	_query.origin.put(target.x, target.y + boom.pivot.y, target.z)
	_query.radius = _radius + 2.0 * SKIN
	if not _cast_to_pivot():
		return false
	_push.copy(_pivot)
	var closing: float = _query.direction.dot(_query.normal)
	_pivot.add(_query.normal, (_query.distance - _query.length) * closing)
	# In a corner, sliding along one wall leads into the other.
	_query.radius = _radius + SKIN
	if _cast_to_pivot():
		_pivot.copy(_query.origin)
		_pivot.add(_query.direction, _query.distance)
	_push.set_difference(_pivot, _push)
	followed.add(_push)
	return true


## After `hold_pivot` has pushed: takes from `velocity` what points back into the surface.
func deflect(velocity: Vec) -> void:
	var into: float = velocity.dot(_push)
	var squared: float = _push.dot(_push)
	if into < 0.0 and squared > 0.0:
		velocity.add(_push, -into / squared)


## After `hold_pivot`. With `snaps` the camera goes straight to where it would settle.
func advance(dt: float, boom: Boom, snaps: bool) -> void:
	measure_room(boom)
	_drift.copy(_last_free)
	_last_free.set_sum(_pivot, _arm)
	_drift.set_difference(_last_free, _drift)
	if boom.length == 0.0:
		return
	var room := _room
	if not snaps and dt > 0.0 and _pull_in_time > 0.0:
		room = Num.lesser(room, _room_ahead(dt, boom))
	var spare: float = Num.greater(room - _margin, 0.0)
	var wanted: float = spare * boom.per_length if spare < boom.length - Num.NO_LENGTH else 1.0
	if snaps:
		share = wanted
		return
	var time: float = _pull_in_time if wanted < share else _ease_out_time
	share = Num.lesser(share + (wanted - share) * Num.eased(time, dt), _room * boom.per_length)


## Sweeps the boom. After `hold_pivot`.
func measure_room(boom: Boom) -> void:
	_arm.set_difference(boom.offset, boom.pivot)
	_room = boom.length + _margin
	if boom.length == 0.0:
		return
	_query.origin.copy(_pivot)
	_query.direction.set_scaled(_arm, boom.per_length)
	_query.length = _room
	_query.radius = _radius
	# Far from the origin, rounding can put the pivot back inside what it was held clear of.
	if _cast() and not _query.started_inside:
		_room = _query.distance


## The camera at the `eased` share of the boom, or nearer if it must be. After `measure_room`.
func place(out: Vec, eased: float, boom: Boom) -> void:
	out.copy(_pivot)
	out.add(_arm, Num.lesser(eased, _room * boom.per_length))


## Brings `point` in to where the pivot can see it. Returns whether it had to. After `hold_pivot`.
func keep_in_sight(point: Vec) -> bool:
	_query.origin.copy(_pivot)
	_query.direction.set_difference(point, _pivot)
	_query.length = _query.direction.normalize()
	_query.radius = Num.greater(_radius - SKIN, 0.0)
	if _query.length < Num.NO_LENGTH or not _cast() or _query.started_inside:
		return false
	point.copy(_pivot)
	point.add(_query.direction, _query.distance)
	return true


## Sweeps to where the boom is about to be, so that it moves in before it is blocked.
func _room_ahead(dt: float, boom: Boom) -> float:
	_drift.flatten(_query.direction)
	var across: float = _drift.length()
	var lead: float = _pull_in_time / dt * boom.per_length
	# Never more than 45 degrees ahead, however fast the player flicks the view.
	if lead * across > 1.0:
		lead = 1.0 / across
	_query.direction.add(_drift, lead)
	_query.direction.normalize()
	if _cast() and not _query.started_inside:
		return _query.distance
	return _room


## A sphere that cannot be got out of what it is in counts as hitting nothing.
func _cast_to_pivot() -> bool:
	for tries in range(ESCAPES + 1):
		_query.direction.set_difference(_pivot, _query.origin)
		_query.length = _query.direction.normalize()
		if _query.length < Num.NO_LENGTH:
			_query.direction.put(0.0, 1.0, 0.0)
		if not _cast():
			return false
		if not _query.started_inside:
			return true
		_query.origin.add(_query.normal, _query.distance + SKIN * pow(10.0, tries))
	return false


## An answer that is not finite counts as no hit.
func _cast() -> bool:
	_query.started_inside = false
	if not sweeper.call("sweep", _query):
		return false
	return Num.is_number(_query.distance) and Num.is_finite_vector(_query.normal)
