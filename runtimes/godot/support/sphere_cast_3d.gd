## Answers the rig's sweeps from a 3D physics space. The 2D cast extends it, and so it keeps what is
## particular to 3D in `_init`, `prepare`, `_place` and `_surface_of`.

const Sweep = preload("../core/sweep.gd")

var is_threaded: bool = ProjectSettings.get_setting("physics/3d/run_on_separate_thread", false)

var _server: Object = PhysicsServer3D
var _body_class := "CollisionObject3D"
## Null while nothing can be hit.
var _space: Object
var _parameters: Object = PhysicsShapeQueryParameters3D.new()
var _units_per_metre := 1.0
## Metres. A shape must have some size.
var _smallest := 0.001


func _init() -> void:
	_parameters.shape = SphereShape3D.new()


## Call it before each update. A `mask` of 0 hits nothing.
func prepare(camera: Node, mask: int) -> void:
	_space = camera.get_world_3d().direct_space_state if mask != 0 else null
	_parameters.collision_mask = mask


## Returns the target's body, which sweeps now pass through, with every body under it. That is the
## target or the nearest body above it, as when the camera follows a marker on a character.
func ignore_body_of(target: Node) -> Node:
	var body := target
	while body and not body.is_class(_body_class):
		body = body.get_parent()
	var rids: Array[RID] = []
	if body:
		rids.append(body.get_rid())
	else:
		body = target
	for node in body.find_children("*", _body_class, true, false):
		rids.append(node.get_rid())
	_parameters.exclude = rids
	return body


func sweep(query: Sweep) -> bool:
	if not _space:
		return false
	var origin := query.origin.to_vector3()
	var direction := query.direction.to_vector3()
	var radius := maxf(query.radius, _smallest)
	_parameters.shape.radius = radius * _units_per_metre
	if is_threaded:
		# The new radius waits in the physics thread's queue, until a question empties that.
		_server.shape_get_data(_parameters.shape_rid)

	# cast_motion ignores whatever the shape starts in.
	_place(origin, Vector3.ZERO)
	var contact: Dictionary = _space.get_rest_info(_parameters)
	if contact:
		var inside := _surface_of(contact, origin)
		query.started_inside = true
		query.normal.copy(inside.normal)
		query.distance = maxf(radius + inside.d, 0.0)
		return true

	_place(origin, direction * query.length)
	var shares: PackedFloat32Array = _space.cast_motion(_parameters)
	if shares.size() < 2 or shares[0] >= 1.0:
		return false
	var blocked := shares[1] * query.length
	query.distance = shares[0] * query.length
	query.normal.copy(-direction)
	_place(origin + direction * (blocked + _smallest), Vector3.ZERO)
	contact = _space.get_rest_info(_parameters)
	if contact:
		var surface := _surface_of(contact, origin)
		query.normal.copy(surface.normal)
		# cast_motion only brackets the hit, in steps that can be seen. The plane is exact.
		var closing := -direction.dot(surface.normal)
		if closing > 0.0:
			query.distance = clampf(-(radius + surface.d) / closing, query.distance, blocked)
	return true


func _place(centre: Vector3, motion: Vector3) -> void:
	_parameters.transform = Transform3D(Basis.IDENTITY, centre)
	_parameters.motion = motion


## The plane of a contact, measured from `origin`.
func _surface_of(contact: Dictionary, origin: Vector3) -> Plane:
	return Plane(contact.normal, contact.point - origin)
