extends "stage.gd"
## Where the followed point may be, so that the view or the camera stays inside the level.

## An edge of the view near the horizon counts as at most this many times as far as its middle.
const FURTHEST_EDGE = 4.0
## Settles a view at exactly 45 degrees the same way in every runtime.
const TIE_MARGIN = 1e-6
const CORNERS: Array[Vector2] = [Vector2(-1, -1), Vector2(1, -1), Vector2(-1, 1), Vector2(1, 1)]

var _bounds: RigSettings.BoundsSection
var _level := RigShot.RigBox.new()
## The game's own bounds outlast a change of preset, and so does a shift of the origin.
var _is_given := false
var _shifted := Vec.new()

# Working values, which mean nothing between calls.
var _limits := RigShot.RigBox.new()
var _reach := RigShot.RigBox.new()
var _forward := Vec.new()
var _ray := Vec.new()
var _hit := Vec.new()
var _middle := Vec.new()


func configure(settings: RigSettings) -> void:
	_bounds = settings.framing.bounds
	if not _is_given:
		reset()


## Takes the game's bounds. A rig that had none keeps its view's edges inside them.
func give(corner: Vec, opposite: Vec) -> void:
	_is_given = true
	_level.low.copy(corner)
	_level.low.lower_to(opposite)
	_level.high.copy(opposite)
	_level.high.raise_to(corner)


## Goes back to the preset's bounds, if it has any.
func reset() -> void:
	_is_given = false
	if _bounds:
		_level.low.set_sum(_bounds.min, _shifted)
		_level.high.set_sum(_bounds.max, _shifted)


## The level stays behind in a cut, so this is not the `move_by` of other stages.
func move_level_by(move: Vec) -> void:
	for point: Vec in [_level.low, _level.high, _shifted]:
		point.add(move)


func snap(shot: RigShot) -> void:
	advance(shot, 0.0)


## The goal is held inside too, so that the spring eases up to the edge.
func advance(shot: RigShot, _dt: float) -> void:
	shot.limits = _hold(shot.goal, shot) if _bounds or _is_given else null


func jump(shot: RigShot, _is_cut: bool) -> void:
	advance(shot, 0.0)


func retune(shot: RigShot, _before: RigBoom) -> void:
	advance(shot, 0.0)


func show(frame: RigShot, _blend: float) -> void:
	if _bounds or _is_given:
		_hold(frame.pose.followed, frame)


## Holds `point` inside the limits for this shot, and gives them.
func _hold(point: Vec, shot: RigShot) -> RigShot.RigBox:
	var low := _limits.low
	var high := _limits.high
	if _bounds and _bounds.keep == "camera":
		low.set_difference(_level.low, shot.boom.offset)
		high.set_difference(_level.high, shot.boom.offset)
	else:
		var depth := _measure_reach(shot)
		low.set_difference(_level.low, _reach.low)
		high.set_difference(_level.high, _reach.high)
		# Where the view is wider than the level, it stays in the middle.
		_middle.set_blend(low, high, 0.5)
		low.lower_to(_middle)
		high.raise_to(_middle)
		low[depth] = -INF
		high[depth] = INF
	point.keep_within(low, high)
	return _limits


## Finds where the view's corners meet the level's plane, which runs through the followed point.
## Gives the axis that the plane lies across: the one nearest to the line of sight.
func _measure_reach(shot: RigShot) -> StringName:
	var boom := shot.boom
	boom.rotation.write_forward(_forward)
	var depth := &"x" if absf(_forward.x) > absf(_forward.z) + TIE_MARGIN else &"z"
	if absf(_forward.y) + TIE_MARGIN >= maxf(absf(_forward.x), absf(_forward.z)):
		depth = &"y"
	var ahead: float = _forward[depth]
	var is_flat := shot.pose.size > 0.0
	var half := shot.pose.size / 2.0 if is_flat else tan(deg_to_rad(shot.pose.fov) / 2.0)
	_reach.low.put(INF, INF, INF)
	_reach.high.put(-INF, -INF, -INF)
	for corner in CORNERS:
		_ray.put(corner.x * half * shot.aspect, corner.y * half, 0.0 if is_flat else -1.0)
		boom.rotation.rotate(_ray)
		_hit.copy(boom.offset)
		if is_flat:
			_hit.add(_ray)
			_ray.copy(_forward)
		var closing := maxf(_ray[depth] / ahead, 1.0 / FURTHEST_EDGE) * ahead
		_hit.add(_ray, -_hit[depth] / closing)
		_reach.low.lower_to(_hit)
		_reach.high.raise_to(_hit)
	return depth
