## The orbit and offset stage: the camera on a rigid arm, turned about its pivot.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const Rot = preload("../rot.gd")

## The view before any aim spring. Its horizon is level.
var rotation: Rot = Rot.new()
## From the followed point, in world axes.
var pivot: Vec = Vec.new()
var offset: Vec = Vec.new()
var aim_offset: Vec = Vec.new()
## Metres from the pivot to the camera, and 1 over that. Both are 0 if it has no length.
var length := 0.0
var per_length := 0.0
## Radians of the view before the player looks.
var rest_pitch := 0.0
## The player's look pitch as it was applied.
var look_pitch := 0.0

var _turns := false
var _orbits := false
var _min_pitch := 0.0
var _max_pitch := 0.0
var _rest_yaw := 0.0
var _rest_pivot: Vec = Vec.new()
## The two offsets from the pivot, in the view's own frame.
var _arm: Vec = Vec.new()
var _aim_arm: Vec = Vec.new()


func configure(framing: Dictionary, orbit: Dictionary, has_heading: bool) -> void:
	_orbits = orbit["enabled"]
	_turns = _orbits or has_heading
	_min_pitch = orbit["minPitch"] * Num.RADIANS_PER_DEGREE
	_max_pitch = orbit["maxPitch"] * Num.RADIANS_PER_DEGREE
	pivot.read(framing["pivot"])
	offset.read(framing["offset"])
	aim_offset.read(framing["aimOffset"])

	var sight: Vec = Vec.new()
	sight.set_difference(aim_offset, offset)
	var level: float = sqrt(sight.x * sight.x + sight.z * sight.z)
	_rest_yaw = atan2(-sight.x, -sight.z) if level > 0.0 else 0.0
	rest_pitch = atan2(sight.y, level)
	rotation.set_yaw_pitch(_rest_yaw, rest_pitch)

	_rest_pivot.copy(pivot)
	_arm.set_difference(offset, pivot)
	rotation.unrotate(_arm)
	_aim_arm.set_difference(aim_offset, pivot)
	rotation.unrotate(_aim_arm)
	length = 0.0 if _arm.length() < Num.NO_LENGTH else _arm.length()
	per_length = 1.0 / length if length > 0.0 else 0.0


## Swings the arm to a heading and the player's look angles.
func swing(heading: float, yaw_by: float, pitch_by: float) -> void:
	look_pitch = 0.0
	if not _turns:
		return
	var yaw := heading
	var pitch := rest_pitch
	if _orbits:
		yaw += yaw_by
		pitch = Num.within(pitch + pitch_by, _min_pitch, _max_pitch)
		look_pitch = pitch - rest_pitch
	rotation.set_yaw_pitch(_rest_yaw + yaw, pitch)
	pivot.copy(_rest_pivot)
	pivot.turn(yaw)
	_set_on_pivot(offset, _arm)
	_set_on_pivot(aim_offset, _aim_arm)


func _set_on_pivot(out: Vec, arm: Vec) -> void:
	out.copy(arm)
	rotation.rotate(out)
	out.add(pivot)
