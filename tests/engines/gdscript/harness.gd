# Does the job's task on each of its folders, and prints a line of JSON for each.
extends SceneTree

const CameraRail = preload("core/camera_rail.gd")
const CameraRig = preload("core/camera_rig.gd")
const RigInput = preload("core/rig_input.gd")
const SelfCheck = preload("core/self_check.gd")

# Godot prints too few digits of a double, so they leave as bytes.
var doubles := StreamPeerBuffer.new()


func _init() -> void:
	var job: Dictionary = read(OS.get_cmdline_user_args()[0])
	for folder: String in job.folders:
		doubles = StreamPeerBuffer.new()
		var result: Dictionary = call(job.task, folder)
		result.doubles = Marshalls.raw_to_base64(doubles.data_array) if doubles.get_size() else ""
		print("> ", JSON.stringify(result))
	print("FINISHED")
	quit()


func check(folder: String) -> Dictionary:
	var checker := SelfCheck.new()
	checker.observer = self
	checker.next_preset = read(folder + "/next.json")
	return checker.run(read(folder + "/preset.json"), read(folder + "/reference-trace.json"))


func on_pose(pose: CameraRig.RigPose) -> void:
	var p := pose.position
	var q := pose.rotation
	for value: float in [p.x, p.y, p.z, q.x, q.y, q.z, q.w, pose.fov]:
		doubles.put_double(value)


# The poses of a rig and a rail that are left alone, and then of a pair that is given bad calls.
func upset(folder: String) -> Dictionary:
	for bad_values: Array in [[], [NAN, INF]]:
		var rig := CameraRig.new()
		var rail := CameraRail.new()
		var input := RigInput.new()
		rig.set_preset(read(folder + "/preset.json"))
		rail.set_preset(read(folder + "/preset.json"))
		if bad_values:
			rig.set_sweeper(self)
			rig.set_bounds(-Vector3.INF, Vector3.INF)
		for frame in 10:
			input.position.x = frame
			on_pose(rig.update(input, 0.02))
			on_pose(rail.pose_at(frame, input.position))
			for bad: float in bad_values:
				var wild := Vector3(0, bad, 0)
				rig.cut(wild, false)
				rig.shift_origin(wild)
				rig.set_bounds(wild, Vector3.ONE)
				rail.shift_origin(wild)
				rail.pose_at(bad, wild)
	return {}


func sweep(query: Object) -> bool:
	query.distance = NAN
	return true


func measure(folder: String) -> Dictionary:
	var rail := CameraRail.new()
	var message := rail.set_preset(read(folder + "/preset.json"))
	var curve := rail.to_curve()
	curve.bake_interval = 0.02
	return {"message": message, "baked": curve.get_baked_length()}


func read(path: String) -> Variant:
	return JSON.parse_string(FileAccess.get_file_as_string(path))
