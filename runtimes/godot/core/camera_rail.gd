## A camera on an exported rail. It reads the tables that the workbench built, and builds none.
## It does nothing until `set_preset` has taken a preset.

const Num = preload("num.gd")
const Vec = preload("vec.gd")
const Rot = preload("rot.gd")
const PresetCheck = preload("preset_check.gd")
const RailSegment = preload("rail_segment.gd")
const RailUps = preload("rail_ups.gd")
const RigPose = preload("rig_pose.gd")
const LensStage = preload("stages/lens.gd")

## The sine of an angle from vertical below which a direction has no heading.
const NO_HEADING = 1e-6

## Each easing as a polynomial in the share of time gone, highest power first.
const EASINGS = {
	"linear": [1.0, 0.0],
	"smoothstep": [-2.0, 3.0, 0.0, 0.0],
	"smootherstep": [6.0, -15.0, 10.0, 0.0, 0.0, 0.0],
	"in": [1.0, 0.0, 0.0],
	"out": [-1.0, 2.0, 0.0],
}

var _rail := {"length": 0.0, "duration": 0.0}
var _segments: Array[RailSegment] = []
var _looks: Array[Rot] = []
var _ups: RailUps
## From the target to the spot that is looked at.
var _aim_offset := Vec.new()
var _origin := Vec.new()
var _pose := RigPose.new()
## Set by `_locate`.
var _index := 0
var _u := 0.0
## Set by `_stretch`.
var _share := 0.0
## The last good ones, kept for where the line of sight is vertical or has no length.
var _yaw := 0.0
var _pitch := 0.0
var _sight := Vec.new()


## Takes the parsed preset.json. Returns "", or the reason for refusing it, and then the old rail
## stays.
func set_preset(preset: Variant) -> String:
	var checked := PresetCheck.new(preset)
	if not checked.settings:
		return checked.message
	if not preset.get("rail") or not preset.rail.enabled:
		return "This preset has no rail."
	_rail = preset.rail.duplicate(true)
	_segments = []
	for from in range(_rail["stations"].size() - 1):
		_segments.append(RailSegment.new(_rail, from, (from + 1) % _point_count()))
	_looks = []
	var turns: Array = _rail["lookRotations"]
	for at in range(0, turns.size(), 4):
		var look := Rot.new()
		look.put(turns[at], turns[at + 1], turns[at + 2], turns[at + 3])
		_looks.append(look)
	_ups = RailUps.new(_rail)
	_aim_offset = checked.settings.framing.aim_offset
	_pose.fov = preset.lens.fov
	_pose.size = LensStage.view_height_of(checked.settings.lens)
	return ""


## Metres.
func get_length() -> float:
	return _rail["length"]


## Seconds from start to end, or for one lap.
func get_duration() -> float:
	return _rail["duration"]


## The origin has moved by `move`, so every coordinate has that taken off it.
func shift_origin(move: Variant) -> void:
	if Num.is_finite_vector(move):
		_origin.add(move)


## The rail's shape as Godot's own curve, for a Path3D. A loop ends on a copy of its first point.
func to_curve() -> Curve3D:
	var curve := Curve3D.new()
	if _segments.is_empty():
		return curve
	var point := Vec.new()
	var handle_in := Vec.new()
	var handle_out := Vec.new()
	for index in _segments.size() + 1:
		var at := 3 * (index % _point_count())
		point.read(_rail["positions"], at)
		point.subtract(_origin)
		handle_in.read(_rail["inHandles"], at)
		handle_out.read(_rail["outHandles"], at)
		curve.add_point(point.to_vector3(), handle_in.to_vector3(), handle_out.to_vector3())
	return curve


## `target` matters only to a rail that looks at it. An open rail's ends hold.
func pose_at(time: float, target: Variant) -> RigPose:
	if _segments.is_empty():
		return _pose
	var gone := 0.0 if is_nan(time) else time / get_duration()
	if _rail["closed"] and gone > 1.0:
		gone -= floorf(gone)
	var is_moving := gone >= 0.0 and gone <= 1.0
	gone = minf(gone, 1.0) if gone > 0.0 else 0.0
	var progress := 0.0
	var slope := 0.0
	for term: float in EASINGS[_rail["easing"]]:
		slope = slope * gone + progress
		progress = progress * gone + term
	var pace := slope / get_duration() if is_moving else 0.0

	_locate(progress)
	var segment := _segments[_index]
	segment.write_point(_pose.position, _u)
	_pose.position.subtract(_origin)
	_pose.followed.copy(_pose.position)
	if _rail["timing"] == "distance":
		segment.write_tangent(_pose.velocity, _u)
		_pose.velocity.set_scaled(_pose.velocity, pace * get_length())
	else:
		segment.write_derivative(_pose.velocity, _u)
		_pose.velocity.set_scaled(_pose.velocity, pace * _segments.size())

	if _looks.size() > 0:
		var key := _stretch(_rail["lookStations"], progress)
		_pose.rotation.set_slerp(_looks[key], _looks[key + 1], _share)
	else:
		_look_along_sight(segment, target)
	var roll := _roll_at(progress)
	if _rail["ups"]["parameters"].size() > 0:
		roll += _ups.roll_at(segment, _index, _u, _pose.rotation, _sight)
	_pose.rotation.roll(roll)
	return _pose


func _point_count() -> int:
	return int(_rail["positions"].size() / 3.0)


func _locate(progress: float) -> void:
	if _rail["timing"] == "parameter":
		var parameter: float = progress * _segments.size()
		_index = clampi(int(parameter), 0, _segments.size() - 1)
		_u = minf(parameter - _index, 1.0)
		return
	var table: Dictionary = _rail["table"]
	var cell := _stretch(table["distances"], progress * get_length())
	var u := 0.0
	for power in range(5, -1, -1):
		u = u * _share + table["coefficients"][6 * cell + power]
	_index = int(table["segments"][cell])
	_u = 1.0 if progress >= 1.0 else minf(u, 1.0)


## The stretch between two ascending `marks` that holds `at`. Leaves the part gone in `_share`.
func _stretch(marks: Array, at: float) -> int:
	var from := clampi(marks.bsearch(at, false) - 1, 0, marks.size() - 2)
	var past: float = at - marks[from]
	var width: float = marks[from + 1] - marks[from]
	_share = clampf(past / width, 0.0, 1.0) if width != 0.0 else float(past > 0.0)
	return from


func _look_along_sight(segment: RailSegment, target: Variant) -> void:
	if _rail["orientation"] != "target":
		segment.write_tangent(_sight, _u)
	elif _rail["hasLookAt"]:
		_sight.read(_rail["lookAt"])
		_sight.subtract(_origin)
		_sight.subtract(_pose.position)
	else:
		_sight.set_sum(target, _aim_offset)
		_sight.subtract(_pose.position)
	if Num.is_finite_vector(_sight) and _sight.normalize() > 0.0:
		var level := sqrt(_sight.x * _sight.x + _sight.z * _sight.z)
		if level > NO_HEADING:
			_yaw = atan2(-_sight.x, -_sight.z)
		_pitch = atan2(_sight.y, level)
	_pose.rotation.set_yaw_pitch(_yaw, _pitch)


## Radians, on a cubic between the points' own rolls.
func _roll_at(progress: float) -> float:
	var stations: Array = _rail["stations"]
	var rolls: Array = _rail["rolls"]
	var slopes: Array = _rail["rollSlopes"]
	var from := _stretch(stations, progress)
	var width: float = stations[from + 1] - stations[from]
	var rise: float = rolls[from + 1] - rolls[from]
	var bulge: float = (slopes[from] * width - rise) * (1.0 - _share)
	bulge -= (slopes[from + 1] * width - rise) * _share
	return deg_to_rad(rolls[from] + _share * (rise + (1.0 - _share) * bulge))
