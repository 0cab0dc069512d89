# Reads each preset in presets.json, and prints its refusal or its settings.
extends SceneTree

const PresetCheck = preload("core/preset_check.gd")


func _initialize() -> void:
	for preset: Variant in load("res://presets.json").data:
		var checked := PresetCheck.new(preset)
		print("> ", JSON.stringify({"message": checked.message, "settings": plain(checked.settings)}))
	print("FINISHED")
	quit()


func plain(value: Variant) -> Variant:
	if value is float and value == INF:
		return "INF"
	if not is_instance_valid(value):
		return value
	var members := {}
	for property: Dictionary in value.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			members[property.name] = plain(value[property.name])
	return members
