class_name CamfeelCamera2D
extends Camera2D
## Camfeel's camera for Godot 4.3 or later, in pixels with Y down. MIT licence.
##
## It moves late in each frame, and follows the target as that frame draws it. If the target moves
## in _physics_process, turn on the project's physics interpolation, or it will shake on screen.
## Godot then interpolates the target but has no way to ask where it is drawn, so this node blends
## the target's last two ticks in the same way.

## After each update, even with `pose_only` set. `view` is the screen's middle and its rotation.
signal pose_updated(view: Transform2D)

const RigPose = preload("core/rig_pose.gd")
const Bodies = preload("support/bodies.gd")
const CircleCast = preload("support/circle_cast_2d.gd")
const Driver = preload("support/driver.gd")
const FlatWorld = preload("support/flat_world.gd")

## Nodes of a higher priority run later.
const LATE = 1000
## Metres that the bounds reach out of the screen, so that they never hold the camera in depth.
const BOUNDS_DEPTH = 1e6

@export var target: Node2D
## Left empty, it is the preset.json beside this script. Set it, so that every export includes it.
@export var preset: JSON
## What the followed point must not lag behind or lead through. The target's bodies are ignored.
@export_flags_2d_physics var collision_mask := 1
## Leaves this node alone, so that you can add shake to the view and apply it yourself.
@export var pose_only := false
## Whether to ride the preset's rail, if it has one whose rider is the camera.
@export var rides_rail := true
## A debug build reloads this file when it changes. Left empty, it is the preset's own.
@export_global_file("*.json") var live_file := ""

## Read from is_on_floor() if the target is a CharacterBody2D that has a floor. If not, set it.
var grounded := true
## Seconds along the rail.
var rail_time: float:
	get:
		return _driver.rail_time
	set(value):
		_driver.rail_time = value

var _driver := Driver.new()
var _world := FlatWorld.new()
var _caster := CircleCast.new(_world)
## The target that the rig has started on. Any other makes it start again.
var _target_id := 0
var _body: Node
## The target after each of the last two physics ticks.
var _earlier := Transform2D.IDENTITY
var _latest := Transform2D.IDENTITY
## The game's bounds, kept in pixels because live tuning can change the scale.
var _bounds := Rect2()
var _has_bounds := false
var _is_threaded: bool = ProjectSettings.get_setting("physics/2d/run_on_separate_thread", false)
var _steps_in_physics := false
var _has_jumped := false


func _init() -> void:
	process_priority = LATE
	process_physics_priority = LATE
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_driver.rig.set_sweeper(_caster)


func _ready() -> void:
	# A moving parent, or Camera2D's own smoothing, would carry the view off its pose.
	top_level = true
	anchor_mode = ANCHOR_MODE_DRAG_CENTER
	position_smoothing_enabled = false
	rotation_smoothing_enabled = false
	drag_horizontal_enabled = false
	drag_vertical_enabled = false
	_refresh()


func _process(delta: float) -> void:
	_choose_phase()
	if not _steps_in_physics:
		_update(delta)


func _physics_process(delta: float) -> void:
	if _has_target():
		_earlier = _latest
		_latest = target.global_transform
	if _steps_in_physics:
		_update(delta)


## Radians to the left and upwards, for a preset that orbits.
func look(yaw_by: float, pitch_by: float) -> void:
	_driver.look(yaw_by, pitch_by)


## Call it after moving the target to a new place.
func teleport() -> void:
	_target_id = 0
	_reset_interpolation()


## Call it after moving the target by `jump`, as through a portal. The camera keeps its framing.
func cut(jump: Vector2, keeps_velocity := true) -> void:
	_driver.queue(_driver.rig.cut.bind(_world.to_metres(jump), keeps_velocity))
	_reset_interpolation()


## Call it after taking `move` off every position in the world.
func shift_origin(move: Vector2) -> void:
	if not move.is_finite():
		return
	_bounds.position -= move
	_driver.shift_origin(_world.to_metres(move))
	_reset_interpolation()


func set_bounds(box: Rect2) -> void:
	if not box.is_finite():
		return
	_bounds = box
	_has_bounds = true
	var depth := _world.normal * BOUNDS_DEPTH
	var corner := _world.to_metres(box.position) - depth
	_driver.queue(_driver.rig.set_bounds.bind(corner, _world.to_metres(box.end) + depth))


## Goes back to the preset's bounds, if it has any.
func reset_bounds() -> void:
	_has_bounds = false
	_driver.queue(_driver.rig.reset_bounds)


## The rotation shows only if `ignore_rotation` is off.
func apply_pose(view: Transform2D) -> void:
	global_transform = view
	# Any screen shows as much of the world's height as the one that the preset was designed for.
	var magnification: float = get_viewport_rect().size.y / _driver.settings["lens"]["designHeight"]
	if magnification > 0.0:
		zoom = Vector2(magnification, magnification)
	force_update_scroll()


## With physics on its own thread, its space can be asked only during a physics tick. A camera that
## collides then moves on those ticks, and Godot interpolates it just as it does the target.
func _choose_phase() -> void:
	var in_physics := _is_threaded and collision_mask != 0 and _driver.has_collision()
	if in_physics == _steps_in_physics:
		return
	_steps_in_physics = in_physics
	if in_physics:
		physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_ON
		process_callback = CAMERA2D_PROCESS_PHYSICS
	else:
		physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
		process_callback = CAMERA2D_PROCESS_IDLE


func _refresh() -> void:
	# A new scale or plane puts the target somewhere else in the rig's world.
	if _driver.refresh(preset, live_file) and _world.configure(_driver.settings):
		_driver.teleport()
		if _has_bounds:
			set_bounds(_bounds)


func _update(delta: float) -> void:
	var may_cast := collision_mask != 0 and (_steps_in_physics or not _is_threaded)
	_caster.space = get_world_2d().direct_space_state if may_cast else null
	_caster.parameters.collision_mask = collision_mask
	_refresh()
	if _has_target():
		_read_target()
	if _driver.settings.is_empty() or not (_has_target() or _driver.is_riding(rides_rail)):
		return
	var view := _view_of(_driver.step(delta, rides_rail))
	if not pose_only:
		apply_pose(view)
	pose_updated.emit(view)
	if _has_jumped:
		_has_jumped = false
		reset_physics_interpolation()


func _view_of(pose: RigPose) -> Transform2D:
	var turn := Quaternion(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w)
	var middle := _world.seen_from(pose.position.to_vector3(), turn * Vector3.FORWARD)
	return Transform2D(_world.flatten(turn * Vector3.RIGHT).angle(), middle)


func _has_target() -> bool:
	return is_instance_valid(target) and target.is_inside_tree()


func _read_target() -> void:
	if target.get_instance_id() != _target_id or not is_instance_valid(_body):
		_target_id = target.get_instance_id()
		_body = Bodies.owner_of(target, "CollisionObject2D")
		_caster.parameters.exclude = Bodies.rids_under(_body, "CollisionObject2D")
		_driver.teleport()
		_reset_interpolation()
	var character := _body as CharacterBody2D
	if character and character.motion_mode == CharacterBody2D.MOTION_MODE_GROUNDED:
		grounded = character.is_on_floor()

	var drawn := target.global_transform
	if not _steps_in_physics and target.is_physics_interpolated_and_enabled():
		drawn = _earlier.interpolate_with(_latest, Engine.get_physics_interpolation_fraction())
	# A Node2D faces its own +X. Only a view from above has a heading to follow.
	var yaw: float = atan2(-drawn.x.x, -drawn.x.y) if _world.normal == Vector3.UP else 0.0
	_driver.input.position.copy(_world.to_metres(drawn.origin))
	_driver.input.rotation.set_yaw_pitch(yaw, 0.0)
	_driver.input.grounded = grounded
	var screen := get_viewport_rect().size
	if screen.y > 0.0:
		_driver.input.aspect = screen.x / screen.y


## Otherwise the target would be drawn, and followed, part of the way along its jump.
func _reset_interpolation() -> void:
	if is_instance_valid(_body):
		_body.reset_physics_interpolation()
	if _has_target():
		_latest = target.global_transform
		_earlier = _latest
	_has_jumped = true
