extends RefCounted
## What the 2D and 3D cameras share: the preset, the rig or the rail, and the game's events.

const CameraRail = preload("../core/camera_rail.gd")
const CameraRig = preload("../core/camera_rig.gd")
const RigInput = preload("../core/rig_input.gd")
const RigPose = preload("../core/rig_pose.gd")
const PresetWatcher = preload("preset_watcher.gd")

## The preset that is playing, parsed. Empty until one has been taken.
var settings := {}
var rig := CameraRig.new()
var rail := CameraRail.new()
var input := RigInput.new()
var rail_time := 0.0:
	set(value):
		if is_finite(value):
			rail_time = value

var _resource: JSON
var _has_looked := false
var _watcher := PresetWatcher.new()
## Events may cast shapes, so they wait for `step`, when the physics space can be asked.
var _events: Array[Callable] = []
var _teleports := false


## Takes `resource` if it is new, or the file's text if that has changed. Returns whether it did.
func refresh(resource: JSON, live_file: String) -> bool:
	if resource != _resource or not _has_looked:
		_resource = resource
		_has_looked = true
		return _take(resource.data if resource else _load_default())
	if not OS.is_debug_build():
		return false
	if not live_file.is_empty():
		_watcher.path = live_file
	else:
		_watcher.path = resource.resource_path if resource else _default_path()
	var changed: Variant = _watcher.poll()
	return changed != null and _take(changed)


func has_rail() -> bool:
	return not settings.is_empty() and settings["rail"]["enabled"]


func has_collision() -> bool:
	return not settings.is_empty() and settings["collision"]["enabled"]


func is_riding(may_ride: bool) -> bool:
	return may_ride and has_rail() and str(settings["rail"].get("rider")) == "camera"


## A NaN that got into a running total would stay there for good.
func look(yaw_by: float, pitch_by: float) -> void:
	if is_finite(yaw_by):
		input.look_yaw += yaw_by
	if is_finite(pitch_by):
		input.look_pitch += pitch_by


func teleport() -> void:
	_teleports = true


func queue(event: Callable) -> void:
	_events.append(event)


func shift_origin(move: Vector3) -> void:
	queue(rig.shift_origin.bind(move))
	rail.shift_origin(move)


## Call it once `input` is filled in.
func step(delta: float, may_ride: bool) -> RigPose:
	for event in _events:
		event.call()
	_events.clear()
	if is_riding(may_ride):
		rail_time += delta
		# The rig is not following meanwhile, so it starts afresh when the ride ends.
		_teleports = true
		return rail.pose_at(rail_time, input.position)
	if _teleports and input.position.to_vector3().is_finite():
		_teleports = false
		rig.teleport(input)
		# The frame's time passed before the jump.
		delta = 0.0
	var pose := rig.update(input, delta)
	input.look_pitch = pose.look_pitch
	return pose


func _take(preset: Variant) -> bool:
	var refusal := rig.set_preset(preset)
	if not refusal.is_empty():
		push_warning("Camfeel: " + refusal)
		return false
	settings = preset
	if has_rail():
		rail.set_preset(preset)
	return true


func _default_path() -> String:
	var path: String = get_script().resource_path
	return path.get_base_dir().get_base_dir().path_join("preset.json")


func _load_default() -> Variant:
	var resource := load(_default_path()) as JSON
	return resource.data if resource else null
