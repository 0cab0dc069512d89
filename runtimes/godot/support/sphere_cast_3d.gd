extends RefCounted
## Answers the rig's sweeps from a 3D physics space.

const Sweep = preload("../core/sweep.gd")

## Metres. A sphere must have some size.
const SMALLEST = 0.001

var space: PhysicsDirectSpaceState3D
## Set its `collision_mask` and `exclude`.
var parameters := PhysicsShapeQueryParameters3D.new()

var _sphere := SphereShape3D.new()


func _init() -> void:
	parameters.shape = _sphere


func sweep(query: Sweep) -> bool:
	if space == null:
		return false
	var origin := query.origin.to_vector3()
	var direction := query.direction.to_vector3()
	_sphere.radius = maxf(query.radius, SMALLEST)

	# cast_motion ignores whatever the sphere starts in.
	var contact := _contact_at(origin)
	if not contact.is_empty():
		query.started_inside = true
		query.normal.copy(contact["normal"])
		query.distance = maxf(-_clearance(origin, contact), 0.0)
		return true

	parameters.motion = direction * query.length
	var shares := space.cast_motion(parameters)
	if shares.size() < 2 or shares[0] >= 1.0:
		return false
	var clear := shares[0] * query.length
	var blocked := shares[1] * query.length
	query.distance = clear
	query.normal.copy(-direction)
	contact = _contact_at(origin + direction * (blocked + SMALLEST))
	if not contact.is_empty():
		query.normal.copy(contact["normal"])
		# cast_motion only brackets the hit, in steps that can be seen. The surface's plane is exact.
		var closing := -direction.dot(contact["normal"])
		if closing > 0.0:
			query.distance = clampf(_clearance(origin, contact) / closing, clear, blocked)
	return true


func _contact_at(centre: Vector3) -> Dictionary:
	parameters.transform = Transform3D(Basis.IDENTITY, centre)
	parameters.motion = Vector3.ZERO
	return space.get_rest_info(parameters)


## Metres between the sphere and the plane of a contact. Below 0 if they overlap.
func _clearance(centre: Vector3, contact: Dictionary) -> float:
	var point: Vector3 = contact["point"]
	return (centre - point).dot(contact["normal"]) - _sphere.radius
