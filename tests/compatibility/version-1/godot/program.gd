# A game written against the first release, with its export in res://camfeel. It uses every public
# name, and printed.txt is what it printed with that release. Neither file may change.
extends SceneTree

const Camera2 = preload("res://camfeel/camfeel_camera_2d.gd")
const Camera3 = preload("res://camfeel/camfeel_camera_3d.gd")
const CameraRail = preload("res://camfeel/core/camera_rail.gd")
const CameraRig = preload("res://camfeel/core/camera_rig.gd")
const PresetCheck = preload("res://camfeel/core/preset_check.gd")
const RigInput = preload("res://camfeel/core/rig_input.gd")
const RigPose = preload("res://camfeel/core/rig_pose.gd")
const Rot = preload("res://camfeel/core/rot.gd")
const SelfCheck = preload("res://camfeel/core/self_check.gd")
const Sweep = preload("res://camfeel/core/sweep.gd")
const Vec = preload("res://camfeel/core/vec.gd")

var preset: JSON = load("res://camfeel/preset.json")
var poses_seen := 0


func _initialize() -> void:
	use_vectors()
	use_rig()
	use_rail()
	use_self_check()
	await process_frame
	await use_node(Camera3.new(), Node3D.new(), Vector3(0.1, 0.02, -0.05), AABB(Vector3(-9, -9, -9), Vector3(9, 18, 18)))
	await use_node(Camera2.new(), Node2D.new(), Vector2(6, -1), Rect2(-600, -600, 600, 1200))
	print("FINISHED")
	quit()


func say(label: String, values: Array) -> void:
	print("> ", label, ": ", " ".join(values.map(text_of)))


func text_of(value: Variant) -> String:
	if value is RigPose:
		value = [value.position, value.rotation, value.fov, value.size, value.followed, value.velocity, value.look_pitch]
	elif value is Vec or value is Vector3:
		value = [value.x, value.y, value.z]
	elif value is Rot:
		value = [value.x, value.y, value.z, value.w]
	elif value is Vector2:
		value = [value.x, value.y]
	elif value is Transform2D:
		value = [value.origin, value.get_rotation()]
	if value is Array:
		return " ".join(value.map(text_of))
	return "%.6f" % value if value is float else str(value)


func use_vectors() -> void:
	var a := Vector3(1, 2, 3)
	var b := Vector3(-2, 0.5, 4)
	var v := Vec.new()
	for use: Array in [
		["put", 1, 2, 3], ["copy", b], ["read", [4, 5, 6]], ["read", [4, 5, 6, 7], 1], ["set_sum", a, b],
		["set_difference", a, b], ["set_scaled", a, 2], ["set_cross", a, b], ["set_blend", a, b, 0.25],
		["add", a], ["add", b, 2], ["subtract", a], ["lower_to", a], ["raise_to", b],
		["flatten", Vector3.UP], ["turn", 0.5], ["dot", a], ["length"], ["limit_length", 2],
		["normalize"], ["to_vector3"],
	]:
		say("Vec." + use[0], [v.callv(use[0], use.slice(1)), v])
	var p := Quaternion(0.5, 0.5, -0.5, 0.5)
	var q := Quaternion(0, 1, 0, 0)
	var r := Rot.new()
	for use: Array in [
		["put", 1, 2, 3, 4], ["normalize"], ["copy", p], ["set_product", p, q], ["set_inverse", p],
		["set_turn", v], ["set_yaw_pitch", 1, 0.5], ["set_blend", p, q, 0.25], ["set_slerp", p, q, 0.25],
		["roll", 0.5], ["angle_to", q], ["rotate", v], ["unrotate", v], ["write_forward", v],
	]:
		say("Rot." + use[0], [r.callv(use[0], use.slice(1)), r, v])


# A wall across z = 3.
func sweep(query: Sweep) -> bool:
	var room := 3.0 - query.radius - query.origin.z
	query.normal.put(0, 0, -1)
	query.started_inside = room < 0.0
	query.distance = -room if query.started_inside else room / query.direction.z
	return query.started_inside or room < query.direction.z * query.length


func use_rig() -> void:
	var rig := CameraRig.new()
	var input := RigInput.new()
	say("input", [input.position, input.rotation, input.has_velocity, input.velocity, input.grounded, input.look_yaw, input.look_pitch, input.aspect])
	say("no preset", [rig.update(input, 0.1), rig.get_tick_length()])
	say("refusal", [rig.set_preset({}), PresetCheck.refusal(null), PresetCheck.refusal(preset.data)])
	rig.set_sweeper(self)
	say("set_preset", [rig.set_preset(preset.data), rig.get_tick_length()])
	input.aspect = 1.5
	for use: Array in [
		["get_tick_length"], ["cut", Vector3(1, 0, 0), true], ["cut", Vec.new(), false],
		["shift_origin", Vector3(0.5, 0, 0)], ["set_bounds", Vector3(-9, -9, -9), Vector3(1, 9, 9)],
		["reset_bounds"], ["set_preset", preset.data], ["teleport", input],
	]:
		rig.callv(use[0], use.slice(1))
		for frame in 20:
			input.position.add(Vector3(0.03125, 0.015625, -0.0625 if frame < 10 else 0.0625))
			input.rotation.set_yaw_pitch(0.02 * frame, 0)
			input.grounded = frame < 12
			input.look_yaw += 0.01
			input.look_pitch = rig.update(input, 1.0 / 60).look_pitch - 0.01
		say("after " + use[0], [rig.update(input, 0.007)])
	input.has_velocity = true
	input.velocity.put(3, 0, 0)
	for frame in 10:
		input.position.x += 0.06
		rig.tick(input, 0.02)
	say("pose", [rig.pose(input, 0.25)])


func use_rail() -> void:
	var rail := CameraRail.new()
	say("no rail", [rail.get_length(), rail.get_duration(), rail.to_curve().point_count, rail.pose_at(1, Vector3.ZERO)])
	say("rail", [rail.set_preset(preset.data), rail.get_length(), rail.get_duration()])
	say("pose_at", [rail.pose_at(5, Vector3.ZERO)])
	rail.shift_origin(Vector3(1, 2, 3))
	say("pose_at, shifted", [rail.pose_at(17, Vec.new())])
	var curve := rail.to_curve()
	say("to_curve", [curve.point_count, curve.get_point_position(1), curve.get_point_in(1), curve.get_point_out(1)])


func on_pose(_pose: RigPose) -> void:
	poses_seen += 1


func use_self_check() -> void:
	var check := SelfCheck.new()
	check.observer = self
	check.next_preset = preset.data
	var result := check.run(preset.data, load("res://camfeel/reference-trace.json").data)
	say("run", [result.passed, result.message, result.position_error, result.rotation_error, poses_seen])
	say("constants", [SelfCheck.FORMAT, SelfCheck.TOLERANCE, SelfCheck.Record.EXPECT, PresetCheck.FORMAT])


func use_node(camera: Variant, target: Variant, stride: Variant, box: Variant) -> void:
	var signals := []
	camera.pose_updated.connect(signals.append)
	say(camera.get_script().get_global_name(), [camera.target == null, camera.preset == null, camera.collision_mask, camera.pose_only, camera.rides_rail, camera.live_file, camera.grounded, camera.rail_time, camera.process_priority, camera.LATE])
	camera.target = target
	root.add_child(target)
	root.add_child(camera)
	var uses := [
		["set", "rail_time", 4.0], ["set", "rides_rail", false], ["set", "preset", preset], ["look", 0.25, -0.125],
		["cut", stride], ["cut", stride, false], ["shift_origin", stride], ["set", "grounded", false],
		["set_bounds", box], ["reset_bounds"], ["set", "collision_mask", 0], ["teleport"],
		["set", "live_file", "res://camfeel/preset.json"], ["set", "pose_only", true],
	]
	if camera is Camera3D:
		uses.insert(-1, ["set", "target_faces_plus_z", true])
		say("make_rail_curve", [camera.make_rail_curve().point_count])
	for use: Array in uses:
		camera.callv(use[0], use.slice(1))
		for frame in 6:
			target.position += stride
			await process_frame
		var label := "after %s" % use[1 if use[0] == "set" else 0]
		say(label, [camera.global_position, camera.rail_time, signals.size(), signals.back()])
	camera.apply_pose(signals.back())
	say("apply_pose", [camera.global_position, camera.fov if camera is Camera3D else camera.zoom])
	camera.free()
	target.free()
