extends Label
## Runs the self-check on the export that this script came with, and shows the result.

const SelfCheck = preload("../core/self_check.gd")


func _ready() -> void:
	var result := SelfCheck.new().run(_read("preset.json"), _read("reference-trace.json"))
	text = result["message"]
	print("Camfeel: ", text)
	if DisplayServer.get_name() == "headless":
		get_tree().quit(0 if result["passed"] else 1)


func _read(file: String) -> Variant:
	var path: String = get_script().resource_path
	path = path.get_base_dir().get_base_dir().path_join(file)
	return JSON.parse_string(FileAccess.get_file_as_string(path))
