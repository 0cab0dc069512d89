## The lens stage: a field of view that widens with the target's speed.

const Num = preload("../num.gd")
const Step = preload("step.gd")

const WIDEST = 179.0 * PI / 180.0

## Vertical, in radians.
var fov := 1.0
## Metres that an orthographic view is high, or 0 for a perspective lens.
var height := 0.0

var _rest_fov := 1.0
var _widen_by := 0.0
var _full_speed := 1.0
var _widen_time := 0.0
## The eased share of full speed.
var _haste := 0.0


static func height_of(lens: Dictionary) -> float:
	if lens["projection"] == "perspective":
		return 0.0
	return float(lens["designHeight"]) / lens["pixelsPerMetre"]


func configure(lens: Dictionary) -> void:
	height = height_of(lens)
	_rest_fov = lens["fov"] * Num.RADIANS_PER_DEGREE
	_widen_by = 0.0 if height > 0.0 else lens["widenBy"] * Num.RADIANS_PER_DEGREE
	_full_speed = lens["fullSpeed"]
	_widen_time = lens["widenTime"]
	_set_haste(_haste)


func snap() -> void:
	_set_haste(0.0)


func advance(step: Step) -> void:
	if _widen_by == 0.0:
		return
	var wanted: float = Num.lesser(step.velocity.length() / _full_speed, 1.0)
	_set_haste(_haste + (wanted - _haste) * Num.eased(_widen_time, step.dt))


func _set_haste(haste: float) -> void:
	_haste = haste
	fov = Num.lesser(_rest_fov + _widen_by * haste, WIDEST)
