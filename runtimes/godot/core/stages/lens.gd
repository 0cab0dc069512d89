extends "stage.gd"
## A field of view that widens with the target's speed.

## Radians: the widest that a perspective lens can be.
const WIDEST = deg_to_rad(179.0)

var _lens: RigSettings.LensSection
var _height := 0.0
var _widen_by := 0.0
var _ease: EaseTime
## The eased share of full speed.
var _haste := 0.0
## In degrees, as a pose has it.
var _fov := 0.0
var _ticks := NumberTicks.new()


## Metres from the bottom of an orthographic view to its top, or 0 for a perspective lens.
static func view_height_of(lens: RigSettings.LensSection) -> float:
	return lens.design_height / lens.pixels_per_metre if lens.projection == "orthographic" else 0.0


func configure(settings: RigSettings) -> void:
	_lens = settings.lens
	_height = view_height_of(_lens)
	_widen_by = 0.0 if _height > 0.0 else _lens.widen_by
	_ease = EaseTime.new(_lens.widen_time)


func snap(shot: RigShot) -> void:
	_haste = 0.0
	_write(shot)


func advance(shot: RigShot, dt: float) -> void:
	if _widen_by != 0.0:
		var wanted := minf(shot.target_velocity.length() / _lens.full_speed, 1.0)
		_haste = lerpf(_haste, wanted, _ease.share_in(dt))
		_write(shot)


func retune(shot: RigShot, _before: RigBoom) -> void:
	advance(shot, 0.0)
	_write(shot)
	_ticks.hold(_fov)


func end_tick() -> void:
	_ticks.push(_fov)


func show(frame: RigShot, blend: float) -> void:
	frame.pose.fov = _ticks.at(blend)
	frame.pose.size = _height


func _write(shot: RigShot) -> void:
	_fov = rad_to_deg(minf(_lens.fov + _widen_by * _haste, WIDEST))
	shot.pose.fov = _fov
	shot.pose.size = _height
