extends "stage.gd"
## Orbit and offset: the camera on a rigid arm, turned about its pivot by the heading and the look.

var _orbit: RigSettings.OrbitSection
var _turns := false
var _rest_yaw := 0.0
var _rest_pivot: Vec
## The two offsets from the pivot, in the view's own frame.
var _arm := Vec.new()
var _aim_arm := Vec.new()
## Framing on screen slides the boom's end, so one that does not turn is put back to these.
var _rest_offset: Vec
var _rest_length := 0.0
var _on_tick: RigBoom
var _on_frame: RigBoom


func configure(settings: RigSettings) -> void:
	var framing := settings.framing
	_orbit = settings.orbit
	_turns = settings.heading or settings.orbit
	_rest_pivot = framing.pivot
	var sight := Vec.new(framing.aim_offset)
	sight.subtract(framing.offset)
	var level := sqrt(sight.x * sight.x + sight.z * sight.z)
	_rest_yaw = atan2(-sight.x, -sight.z) if level > 0.0 else 0.0
	_arm.set_difference(framing.offset, framing.pivot)
	_aim_arm.set_difference(framing.aim_offset, framing.pivot)
	_rest_offset = framing.offset
	_rest_length = 0.0 if _arm.length() < Num.NO_LENGTH else _arm.length()
	_on_tick = RigBoom.new()
	_on_frame = RigBoom.new()
	for boom: RigBoom in [_on_tick, _on_frame]:
		boom.rest_pitch = atan2(sight.y, level)
		boom.rotation.set_yaw_pitch(_rest_yaw, boom.rest_pitch)
		boom.pivot.copy(framing.pivot)
		boom.aim_offset.copy(framing.aim_offset)
	_on_tick.rotation.unrotate(_arm)
	_on_tick.rotation.unrotate(_aim_arm)


func snap(shot: RigShot) -> void:
	_turn(_on_tick, shot)


func advance(shot: RigShot, _dt: float) -> void:
	_turn(_on_tick, shot)


func jump(shot: RigShot, _is_cut: bool) -> void:
	_turn(_on_tick, shot)


func retune(shot: RigShot, _before: RigBoom) -> void:
	_turn(_on_tick, shot)


func show(frame: RigShot, _blend: float) -> void:
	_turn(_on_frame, frame)


func _turn(boom: RigBoom, shot: RigShot) -> void:
	var yaw := shot.heading
	var pitch := boom.rest_pitch
	if _orbit:
		yaw += shot.look_yaw
		pitch = minf(maxf(pitch + shot.look_pitch, _orbit.min_pitch), _orbit.max_pitch)
	shot.boom = boom
	shot.pose.look_pitch = pitch - boom.rest_pitch
	boom.yaw = _rest_yaw + yaw
	boom.pitch = pitch
	boom.length = _rest_length
	if not _turns:
		boom.offset.copy(_rest_offset)
		return
	boom.rotation.set_yaw_pitch(_rest_yaw + yaw, pitch)
	boom.pivot.copy(_rest_pivot)
	boom.pivot.turn(yaw)
	boom.offset.copy(_arm)
	boom.rotation.rotate(boom.offset)
	boom.offset.add(boom.pivot)
	boom.aim_offset.copy(_aim_arm)
	boom.rotation.rotate(boom.aim_offset)
	boom.aim_offset.add(boom.pivot)
