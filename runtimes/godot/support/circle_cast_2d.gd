extends "sphere_cast_3d.gd"
## Answers the rig's sweeps from a 2D physics space, with the circle that the sphere cuts in it.

const FlatWorld = preload("flat_world.gd")

var _world: FlatWorld


func _init(world: FlatWorld) -> void:
	is_threaded = ProjectSettings.get_setting("physics/2d/run_on_separate_thread", false)
	_world = world
	_server = PhysicsServer2D
	_body_class = "CollisionObject2D"
	_parameters = PhysicsShapeQueryParameters2D.new()
	_parameters.shape = CircleShape2D.new()


func prepare(camera: Node, mask: int) -> void:
	_space = camera.get_world_2d().direct_space_state if mask != 0 else null
	_parameters.collision_mask = mask
	_units_per_metre = _world.pixels_per_metre
	_smallest = 0.1 / _units_per_metre


## The boom points out of the screen, where there is nothing to hit.
func sweep(query: Sweep) -> bool:
	var depth := absf(query.direction.dot(_world.normal)) * query.length
	return depth <= query.radius + 0.001 and super(query)


func _place(centre: Vector3, motion: Vector3) -> void:
	_parameters.transform = Transform2D(0.0, _world.to_pixels(centre))
	_parameters.motion = _world.to_pixels(motion)


func _surface_of(contact: Dictionary, origin: Vector3) -> Plane:
	return Plane(_world.lift(contact.normal), _world.to_metres(contact.point) - origin)
