## The bounds stage: where the followed point may be, so that the view or camera stays inside.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const Boom = preload("boom.gd")

## An edge of the view near the horizon counts as at most this many times as far as its middle.
const FURTHEST_EDGE = 4.0
## Settles a view at exactly 45 degrees the same way in every runtime.
const TIE_MARGIN = 1e-6

var is_on := false

var _settings := {"enabled": false}
var _keeps_camera := false
var _min: Vec = Vec.new()
var _max: Vec = Vec.new()
## The game's own bounds outlast a change of preset, and so does a shift of the origin.
var _is_given := false
var _moved: Vec = Vec.new()
## First the reach of what is kept inside, from the followed point; then that point's limits.
var _low: Vec = Vec.new()
var _high: Vec = Vec.new()
## The world axis nearest to the line of sight, signed. The level's plane lies across it.
var _depth: Vec = Vec.new()
var _forward: Vec = Vec.new()
var _corner: Vec = Vec.new()
var _ray: Vec = Vec.new()


func configure(bounds: Dictionary) -> void:
	_settings = bounds.duplicate(true)
	is_on = bounds["enabled"] or _is_given
	_keeps_camera = bounds["enabled"] and bounds["keep"] == "camera"
	if bounds["enabled"] and not _is_given:
		_min.read(bounds["min"])
		_min.add(_moved)
		_max.read(bounds["max"])
		_max.add(_moved)


## Takes the game's bounds. A rig that had none keeps its view's edges inside them.
func give(corner, opposite) -> void:
	_is_given = true
	is_on = true
	_min.copy(corner)
	_min.lower_to(opposite)
	_max.copy(opposite)
	_max.raise_to(corner)


func reset() -> void:
	_is_given = false
	configure(_settings)


func move_by(move: Vec) -> void:
	_min.add(move)
	_max.add(move)
	_moved.add(move)


## Works out the limits for one view. `height` is 0 for a perspective lens.
func fit(boom: Boom, fov: float, height: float, aspect: float) -> void:
	if _keeps_camera:
		_low.set_difference(_min, boom.offset)
		_high.set_difference(_max, boom.offset)
		return
	_measure_view(boom, fov, height, aspect)
	_low.set_difference(_min, _low)
	_high.set_difference(_max, _high)
	# Where the view is wider than the level, it stays in the middle.
	_corner.set_blend(_low, _high, 0.5)
	_low.lower_to(_corner)
	_high.raise_to(_corner)
	if _depth.x != 0.0:
		_low.x = -INF
		_high.x = INF
	elif _depth.y != 0.0:
		_low.y = -INF
		_high.y = INF
	else:
		_low.z = -INF
		_high.z = INF


func limit(point: Vec) -> void:
	point.raise_to(_low)
	point.lower_to(_high)


## As `limit`, and takes from `velocity` what points out.
func stop(point: Vec, velocity: Vec) -> void:
	if (point.x < _low.x) if velocity.x < 0.0 else (point.x > _high.x):
		velocity.x = 0.0
	if (point.y < _low.y) if velocity.y < 0.0 else (point.y > _high.y):
		velocity.y = 0.0
	if (point.z < _low.z) if velocity.z < 0.0 else (point.z > _high.z):
		velocity.z = 0.0
	limit(point)


func _measure_view(boom: Boom, fov: float, height: float, aspect: float) -> void:
	boom.rotation.write_forward(_forward)
	if abs(_forward.y) + TIE_MARGIN >= Num.greater(abs(_forward.x), abs(_forward.z)):
		_depth.put(0.0, sign(_forward.y), 0.0)
	elif abs(_forward.x) > abs(_forward.z) + TIE_MARGIN:
		_depth.put(sign(_forward.x), 0.0, 0.0)
	else:
		_depth.put(0.0, 0.0, sign(_forward.z))
	_low.put(INF, INF, INF)
	_high.put(-INF, -INF, -INF)
	var is_flat := height > 0.0
	var half: float = height / 2.0 if is_flat else tan(fov / 2.0)
	_reach_corner(boom, -half * aspect, -half, is_flat)
	_reach_corner(boom, half * aspect, -half, is_flat)
	_reach_corner(boom, -half * aspect, half, is_flat)
	_reach_corner(boom, half * aspect, half, is_flat)


## Takes in the spot where one corner of the view meets the level's plane.
func _reach_corner(boom: Boom, right: float, up: float, is_flat: bool) -> void:
	_ray.put(right, up, 0.0 if is_flat else -1.0)
	boom.rotation.rotate(_ray)
	_corner.copy(boom.offset)
	if is_flat:
		_corner.add(_ray)
		_ray.copy(_forward)
	var closing: float = Num.greater(_ray.dot(_depth), _forward.dot(_depth) / FURTHEST_EDGE)
	_corner.add(_ray, -_corner.dot(_depth) / closing)
	_low.lower_to(_corner)
	_high.raise_to(_corner)
