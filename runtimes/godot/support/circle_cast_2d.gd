extends RefCounted
## Answers the rig's sweeps from a 2D physics space.

const Sweep = preload("../core/sweep.gd")
const FlatWorld = preload("flat_world.gd")

## Pixels. A circle must have some size.
const SMALLEST = 0.1

var space: PhysicsDirectSpaceState2D
## Set its `collision_mask` and `exclude`.
var parameters := PhysicsShapeQueryParameters2D.new()

var _world: FlatWorld
var _circle := CircleShape2D.new()


func _init(world: FlatWorld) -> void:
	_world = world
	parameters.shape = _circle


func sweep(query: Sweep) -> bool:
	var line := query.direction.to_vector3() * query.length
	# The boom points out of the screen, where there is nothing to hit.
	if space == null or absf(line.dot(_world.normal)) > query.radius + 0.001:
		return false
	var origin := _world.to_pixels(query.origin.to_vector3())
	var motion := _world.to_pixels(line)
	_circle.radius = maxf(query.radius * _world.pixels_per_metre, SMALLEST)

	# cast_motion ignores whatever the circle starts in.
	var contact := _contact_at(origin)
	if not contact.is_empty():
		query.started_inside = true
		query.normal.copy(_world.lift(contact["normal"]))
		query.distance = maxf(-_clearance(origin, contact), 0.0) / _world.pixels_per_metre
		return true

	parameters.motion = motion
	var shares := space.cast_motion(parameters)
	if shares.size() < 2 or shares[0] >= 1.0:
		return false
	var share := shares[0]
	var normal := -motion.normalized()
	contact = _contact_at(origin + motion * shares[1] - normal * SMALLEST)
	if not contact.is_empty():
		normal = contact["normal"]
		# cast_motion only brackets the hit, in steps that can be seen. The surface's line is exact.
		var closing := -motion.dot(normal)
		if closing > 0.0:
			share = clampf(_clearance(origin, contact) / closing, shares[0], shares[1])
	query.distance = share * query.length
	query.normal.copy(_world.lift(normal))
	return true


func _contact_at(centre: Vector2) -> Dictionary:
	parameters.transform = Transform2D(0.0, centre)
	parameters.motion = Vector2.ZERO
	return space.get_rest_info(parameters)


## Pixels between the circle and the line of a contact. Below 0 if they overlap.
func _clearance(centre: Vector2, contact: Dictionary) -> float:
	var point: Vector2 = contact["point"]
	return (centre - point).dot(contact["normal"]) - _circle.radius
