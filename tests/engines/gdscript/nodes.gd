# For Godot 4. Plays each camera node in pairs, one left alone and one given bad calls, and then
# through a change of preset. Prints where the cameras were.
extends SceneTree

const Camera2 = preload("camfeel_camera_2d.gd")
const Camera3 = preload("camfeel_camera_3d.gd")


func _initialize() -> void:
	await process_frame
	var results := {}
	for is_flat in [false, true]:
		var kind := "2D" if is_flat else "3D"
		for rides in [false, true]:
			var calm := await walk(make(is_flat, "preset.json", rides), [])
			var upset := await walk(make(is_flat, "preset.json", rides), [NAN, INF, -INF])
			results[kind + (" rail" if rides else "")] = {"calm": calm, "upset": upset}
		var camera := make(is_flat, "before.json", false)
		var before := await walk(camera, [])
		camera.preset = load("res://after.json")
		results[kind + " change"] = [before.back()] + await walk(camera, [])
	print("RESULT ", JSON.stringify(results))
	quit()


func make(is_flat: bool, preset: String, rides: bool) -> Node:
	var camera: Node = Camera2.new() if is_flat else Camera3.new()
	camera.target = Node2D.new() if is_flat else Node3D.new()
	camera.preset = load("res://" + preset)
	camera.rides_rail = rides
	root.add_child(camera.target)
	root.add_child(camera)
	return camera


# In metres, at 100 pixels to one.
func walk(camera: Node, bad_values: Array) -> Array:
	var is_flat := camera is Camera2D
	var path := []
	await process_frame
	for frame in 30:
		camera.target.position.x += 5.0 if is_flat else 0.05
		camera.look(0.01, 0.0)
		for bad in bad_values if frame == 10 else []:
			var wild = Vector2(bad, 0) if is_flat else Vector3(bad, 0, 0)
			camera.look(bad, bad)
			camera.rail_time = bad
			camera.cut(wild, false)
			camera.shift_origin(wild)
			camera.set_bounds(Rect2(wild, wild * NAN) if is_flat else AABB(wild, wild * NAN))
		await process_frame
		var at = camera.global_position / (100.0 if is_flat else 1.0)
		path.append([at.x, at.y, 0.0 if is_flat else at.z])
	return path
