## Says whether a parsed preset.json can be played, so that nothing else needs to check it.

const Num = preload("num.gd")

const FORMAT = "camfeel-export"
const VERSION = 1

# A rule is what a value must be, a list of the words that it may be, or a section of more rules.
const FLAG = "true or false"
const NUMBER = "a number"
const POSITIVE = "a number above 0"
const NOT_NEGATIVE = "a number of 0 or more"
const NUMBERS = "a list of numbers"
const THREE = "three values, each "

const RULES = {
	"timestep": {
		"mode": ["fixed", "frame"],
		"hz": POSITIVE,
		"maxFrameDt": POSITIVE,
		"interpolate": FLAG,
	},
	"follow": {
		"law": ["spring", "lerp", "exponential", "interp-to", "smooth-damp"],
		"solver": ["exact", "explicit-euler", "semi-implicit-euler", "verlet", "rk4"],
		"targetSampling": ["linear", "hold"],
		"dampingRatio": THREE + NOT_NEGATIVE,
		"stiffness": THREE + POSITIVE,
		"feedForward": THREE + NOT_NEGATIVE,
		"factor": THREE + POSITIVE,
		"rate": THREE + POSITIVE,
		"speed": THREE + POSITIVE,
		"clamp": FLAG,
		"smoothTime": THREE + POSITIVE,
		"hasMaxSpeed": FLAG,
		"maxSpeed": NOT_NEGATIVE,
		"hasMaxLag": FLAG,
		"maxLag": NOT_NEGATIVE,
		"axes": ["world", "heading"],
	},
	"heading": {
		"enabled": FLAG,
		"dampingRatio": NOT_NEGATIVE,
		"stiffness": POSITIVE,
		"source": ["facing", "velocity"],
		"minSpeed": NOT_NEGATIVE,
	},
	"orbit": {"enabled": FLAG, "minPitch": NUMBER, "maxPitch": NUMBER},
	"framing": {
		"pivot": THREE + NUMBER,
		"offset": THREE + NUMBER,
		"aimOffset": THREE + NUMBER,
		"lookAhead": {
			"enabled": FLAG,
			"time": THREE + NOT_NEGATIVE,
			"smoothing": NOT_NEGATIVE,
			"maxDistance": NOT_NEGATIVE,
		},
		"deadZone": {"enabled": FLAG, "min": THREE + NUMBER, "max": THREE + NUMBER},
		"holdHeight": {"enabled": FLAG, "rise": NOT_NEGATIVE, "fall": NOT_NEGATIVE},
		"bounds": {
			"enabled": FLAG,
			"keep": ["view", "camera"],
			"min": THREE + NUMBER,
			"max": THREE + NUMBER,
		},
	},
	"collision": {
		"enabled": FLAG,
		"radius": NOT_NEGATIVE,
		"margin": NOT_NEGATIVE,
		"pullInTime": NOT_NEGATIVE,
		"easeOutTime": NOT_NEGATIVE,
	},
	"aim": {"enabled": FLAG, "dampingRatio": NOT_NEGATIVE, "stiffness": POSITIVE},
	"lens": {
		"projection": ["perspective", "orthographic"],
		"fov": POSITIVE,
		"widenBy": NOT_NEGATIVE,
		"aspect": POSITIVE,
		"fullSpeed": POSITIVE,
		"widenTime": NOT_NEGATIVE,
		"pixelsPerMetre": POSITIVE,
		"designHeight": POSITIVE,
	},
	"rail": {"enabled": FLAG},
}

const RAIL_RULES = {
	"closed": FLAG,
	"timing": ["distance", "parameter"],
	"easing": ["linear", "smoothstep", "smootherstep", "in", "out"],
	"orientation": ["level", "minimal", "target", "keyed"],
	"duration": POSITIVE,
	"length": POSITIVE,
	"hasLookAt": FLAG,
	"lookAt": THREE + NUMBER,
	"positions": NUMBERS,
	"inHandles": NUMBERS,
	"outHandles": NUMBERS,
	"table": {"distances": NUMBERS, "segments": NUMBERS, "coefficients": NUMBERS},
	"stations": NUMBERS,
	"rolls": NUMBERS,
	"rollSlopes": NUMBERS,
	"lookStations": NUMBERS,
	"lookRotations": NUMBERS,
	"ups": {"parameters": NUMBERS, "distances": NUMBERS, "vectors": NUMBERS, "twist": NUMBER},
}


## Why `preset` cannot be played, or "" if it can.
static func refusal(preset) -> String:
	var reason := _reason(preset)
	return "" if reason == "" else "This preset cannot be played: " + reason


static func _reason(preset) -> String:
	if typeof(preset) != TYPE_DICTIONARY or str(preset.get("format")) != FORMAT:
		return "it is not a preset.json from Camfeel's Export. Export it for this engine first."
	var version = preset.get("version")
	if Num.is_number(version) and version > VERSION:
		return "its version %s is newer than this runtime's. Export the runtime again too." % version
	if not Num.is_number(version) or version != VERSION:
		return "version must be %d." % VERSION
	if str(preset.get("engine")) != "godot":
		return "it was exported for %s, and not for godot." % str(preset.get("engine"))
	var fault := _fault(preset, RULES, "")
	if fault != "" or not preset["rail"]["enabled"]:
		return fault
	fault = _fault(preset["rail"], RAIL_RULES, "rail.")
	if fault == "" and not _lists_agree(preset["rail"]):
		return "the rail's lists do not agree in length."
	return fault


static func _fault(section, rules: Dictionary, path: String) -> String:
	for key in rules:
		var rule = rules[key]
		var value = section.get(key) if typeof(section) == TYPE_DICTIONARY else null
		if typeof(rule) == TYPE_DICTIONARY:
			var fault := _fault(value, rule, path + key + ".")
			if fault != "":
				return fault
		elif typeof(rule) == TYPE_ARRAY:
			if typeof(value) != TYPE_STRING or not rule.has(value):
				return "%s%s must be one of %s." % [path, key, _listed(rule)]
		elif not _holds(value, rule):
			return "%s%s must be %s." % [path, key, rule]
	return ""


static func _listed(words: Array) -> String:
	var text := ""
	for word in words:
		text += word if text == "" else ", " + word
	return text


static func _holds(value, rule: String) -> bool:
	if rule == NUMBER:
		return Num.is_number(value)
	if rule == POSITIVE:
		return Num.is_number(value) and value > 0
	if rule == NOT_NEGATIVE:
		return Num.is_number(value) and value >= 0
	if rule == FLAG:
		return typeof(value) == TYPE_BOOL
	if typeof(value) != TYPE_ARRAY or (rule != NUMBERS and value.size() != 3):
		return false
	var entry_rule: String = NUMBER if rule == NUMBERS else rule.trim_prefix(THREE)
	for entry in value:
		if not _holds(entry, entry_rule):
			return false
	return true


static func _lists_agree(rail: Dictionary) -> bool:
	var table: Dictionary = rail["table"]
	var ups: Dictionary = rail["ups"]
	var numbers: int = rail["positions"].size()
	var segments: float = numbers / 3.0 - (0.0 if rail["closed"] else 1.0)
	var cells: int = table["segments"].size()
	var keys: int = rail["lookStations"].size()
	var samples: int = ups["parameters"].size()
	var sizes := [
		[rail["inHandles"], numbers],
		[rail["outHandles"], numbers],
		[rail["stations"], segments + 1.0],
		[rail["rolls"], segments + 1.0],
		[rail["rollSlopes"], segments + 1.0],
		[table["distances"], cells + 1],
		[table["coefficients"], 6 * cells],
		[rail["lookRotations"], 4 * keys],
		[ups["distances"], samples],
		[ups["vectors"], 3 * samples],
	]
	for pair in sizes:
		if pair[0].size() != pair[1]:
			return false
	for segment in table["segments"]:
		if segment != floor(segment) or segment < 0 or segment >= segments:
			return false
	for parameter in ups["parameters"]:
		if parameter < 0 or parameter > segments:
			return false
	return numbers >= 6 and cells > 0 and keys != 1
