class_name CamfeelCamera3D
extends Camera3D
## Camfeel's camera for Godot 4.3 or later. MIT licence.
##
## It moves late in each frame, and follows the target as that frame draws it. Godot does the
## interpolating: if the target moves in _physics_process, turn on the project's physics
## interpolation, or the target will shake on screen.

## After each update, even with `pose_only` set. The next update overwrites `pose`.
signal pose_updated(pose: RigPose)

const RigPose = preload("core/rig_pose.gd")
const Bodies = preload("support/bodies.gd")
const Driver = preload("support/driver.gd")
const SphereCast = preload("support/sphere_cast_3d.gd")

## Nodes of a higher priority run later.
const LATE = 1000

@export var target: Node3D
## Left empty, it is the preset.json beside this script. Set it, so that every export includes it.
@export var preset: JSON
## What the camera must not pass through. The target's own bodies are always ignored.
@export_flags_3d_physics var collision_mask := 1
## Set it if the target's nose points along its own +Z, as an imported model's does.
@export var target_faces_plus_z := false
## Leaves this node alone, so that you can add shake to the pose and apply it yourself.
@export var pose_only := false
## Whether to ride the preset's rail, if it has one whose rider is the camera.
@export var rides_rail := true
## A debug build reloads this file when it changes. Left empty, it is the preset's own.
@export_global_file("*.json") var live_file := ""

## Read from is_on_floor() if the target is a CharacterBody3D that has a floor. If not, set it.
var grounded := true
## Seconds along the rail.
var rail_time: float:
	get:
		return _driver.rail_time
	set(value):
		_driver.rail_time = value

var _driver := Driver.new()
var _caster := SphereCast.new()
## The target that the rig has started on. Any other makes it start again.
var _target_id := 0
var _body: Node
var _is_threaded: bool = ProjectSettings.get_setting("physics/3d/run_on_separate_thread", false)
var _steps_in_physics := false
var _has_jumped := false


func _init() -> void:
	process_priority = LATE
	process_physics_priority = LATE
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_driver.rig.set_sweeper(_caster)


func _ready() -> void:
	# A moving parent would be interpolated, and would carry the camera off its pose.
	top_level = true
	_driver.refresh(preset, live_file)


func _process(delta: float) -> void:
	_choose_phase()
	if not _steps_in_physics:
		_update(delta)


func _physics_process(delta: float) -> void:
	if _steps_in_physics:
		_update(delta)


## Radians to the left and upwards.
func look(yaw_by: float, pitch_by: float) -> void:
	_driver.look(yaw_by, pitch_by)


## Call it after moving the target to a new place.
func teleport() -> void:
	_target_id = 0
	_reset_interpolation()


## Call it after moving the target by `jump`, as through a portal. The camera keeps its framing.
func cut(jump: Vector3, keeps_velocity := true) -> void:
	_driver.queue(_driver.rig.cut.bind(jump, keeps_velocity))
	_reset_interpolation()


## Call it after taking `move` off every position in the world.
func shift_origin(move: Vector3) -> void:
	_driver.shift_origin(move)
	_reset_interpolation()


func set_bounds(box: AABB) -> void:
	_driver.queue(_driver.rig.set_bounds.bind(box.position, box.end))


## Goes back to the preset's bounds, if it has any.
func reset_bounds() -> void:
	_driver.queue(_driver.rig.reset_bounds)


## The preset's rail for a Path3D, or null if it has none. Call it once this node is ready.
func make_rail_curve() -> Curve3D:
	return _driver.rail.to_curve() if _driver.has_rail() else null


func apply_pose(pose: RigPose) -> void:
	var turn := Quaternion(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w)
	global_transform = Transform3D(Basis(turn), pose.position.to_vector3())
	keep_aspect = KEEP_HEIGHT
	if pose.size > 0.0:
		projection = PROJECTION_ORTHOGONAL
		size = pose.size
	else:
		projection = PROJECTION_PERSPECTIVE
		fov = clampf(pose.fov, 1.0, 179.0)


## With physics on its own thread, its space can be asked only during a physics tick. A camera that
## collides then moves on those ticks, and Godot interpolates it just as it does the target.
func _choose_phase() -> void:
	var in_physics := _is_threaded and collision_mask != 0 and _driver.has_collision()
	if in_physics == _steps_in_physics:
		return
	_steps_in_physics = in_physics
	if in_physics:
		physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_ON
	else:
		physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF


func _update(delta: float) -> void:
	var may_cast := collision_mask != 0 and (_steps_in_physics or not _is_threaded)
	_caster.space = get_world_3d().direct_space_state if may_cast else null
	_caster.parameters.collision_mask = collision_mask
	_driver.refresh(preset, live_file)
	var has_target := is_instance_valid(target) and target.is_inside_tree()
	if has_target:
		_read_target()
	if _driver.settings.is_empty() or not (has_target or _driver.is_riding(rides_rail)):
		return
	var pose := _driver.step(delta, rides_rail)
	if not pose_only:
		apply_pose(pose)
	pose_updated.emit(pose)
	if _has_jumped:
		_has_jumped = false
		reset_physics_interpolation()


func _read_target() -> void:
	if target.get_instance_id() != _target_id or not is_instance_valid(_body):
		_target_id = target.get_instance_id()
		_body = Bodies.owner_of(target, "CollisionObject3D")
		_caster.parameters.exclude = Bodies.rids_under(_body, "CollisionObject3D")
		_driver.teleport()
		_reset_interpolation()
	var character := _body as CharacterBody3D
	if character and character.motion_mode == CharacterBody3D.MOTION_MODE_GROUNDED:
		grounded = character.is_on_floor()

	var drawn := target.global_transform
	# Godot 4.4 added 3D interpolation, and this method with it.
	if not _steps_in_physics and target.has_method("get_global_transform_interpolated"):
		drawn = target.call("get_global_transform_interpolated")
	var facing := drawn.basis.get_rotation_quaternion()
	if target_faces_plus_z:
		facing *= Quaternion(Vector3.UP, PI)
	_driver.input.position.copy(drawn.origin)
	_driver.input.rotation.copy(facing)
	_driver.input.grounded = grounded
	var screen := get_viewport().get_visible_rect().size
	if screen.y > 0.0:
		_driver.input.aspect = screen.x / screen.y


## Otherwise the target would be drawn, and followed, part of the way along its jump.
func _reset_interpolation() -> void:
	if is_instance_valid(_body):
		_body.reset_physics_interpolation()
	_has_jumped = true
