## The up vector that never twists about a rail, carried on from the nearest exported sample by
## double reflection (Wang, Juettler, Zheng and Liu, 2008).

const Vec = preload("vec.gd")
const Rot = preload("rot.gd")
const RailSegment = preload("rail_segment.gd")

## Metres. Far from the origin a shorter chord is mostly rounding, so the tangent stands in.
const SHORTEST_CHORD = 0.0001
## A mirror whose normal is shorter than this has nothing to correct.
const NO_MIRROR = 1e-9

var _ups: Dictionary
## Radians a metre that bring a loop's up vector back to where it began.
var _twist := 0.0
var _up := Vec.new()
var _level_up := Vec.new()
var _mirror := Vec.new()
var _point := Vec.new()
var _tangent := Vec.new()


func _init(rail: Dictionary) -> void:
	_ups = rail["ups"]
	_twist = deg_to_rad(_ups["twist"]) / rail["length"]


## Radians of roll that take the `level` view, which looks along `sight`, to this up vector.
func roll_at(segment: RailSegment, index: int, u: float, level: Rot, sight: Vec) -> float:
	var parameters: Array = _ups["parameters"]
	# Just short of the end, so that a segment's end is not read from the next one's start.
	var at := maxi(parameters.bsearch(index + minf(u, 1.0 - 1e-9), false) - 1, 0)
	_up.read(_ups["vectors"], 3 * at)
	var distance: float = _ups["distances"][at] + _carry(segment, parameters[at] - index, u)
	_level_up.put(0.0, 1.0, 0.0)
	level.rotate(_level_up)
	_mirror.set_cross(_level_up, _up)
	return _twist * distance + atan2(_mirror.dot(sight), _level_up.dot(_up))


## Takes `_up` along the segment. Returns the chord's length.
func _carry(segment: RailSegment, from: float, to: float) -> float:
	segment.write_point(_point, from)
	segment.write_tangent(_tangent, from)
	segment.write_point(_mirror, to)
	_mirror.subtract(_point)
	var chord := _mirror.normalize()
	if chord < SHORTEST_CHORD:
		_mirror.copy(_tangent)
	_reflect(_up)
	_reflect(_tangent)
	segment.write_tangent(_mirror, to)
	_mirror.subtract(_tangent)
	if _mirror.normalize() > NO_MIRROR:
		_reflect(_up)
	return chord


func _reflect(v: Vec) -> void:
	v.add(_mirror, -2.0 * v.dot(_mirror))
