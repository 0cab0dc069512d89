## Arithmetic in doubles. Godot 3's min, max and clamp round to float32, and it has no minf.

## Radians. An exact about-turn always goes left, whatever its last digits are.
const ABOUT_TURN_BIAS = 0.0001
const RADIANS_PER_DEGREE = PI / 180.0
## Metres. A shorter line has no direction.
const NO_LENGTH = 1e-6


static func lesser(a: float, b: float) -> float:
	return b if b < a else a


static func greater(a: float, b: float) -> float:
	return b if b > a else a


## NaN becomes `low`.
static func within(value: float, low: float, high: float) -> float:
	var raised: float = value if value > low else low
	return high if raised > high else raised


static func is_number(value) -> bool:
	if typeof(value) == TYPE_INT:
		return true
	# The constant for this type has a different name in Godot 3 and 4.
	return typeof(value) == typeof(0.5) and not is_nan(value) and not is_inf(value)


static func is_finite_vector(vector) -> bool:
	return is_number(vector.x + vector.y + vector.z)


## 1 - e^-x, with all its digits for a small x: dividing by the logarithm cancels exp's rounding.
static func decayed(x: float) -> float:
	var left: float = exp(-x)
	if left == 1.0:
		return x
	if 1.0 - left == 1.0:
		return 1.0
	return (left - 1.0) * x / log(left)


## The share of a gap that a step closes, where `time` is how long it takes to come within 2%.
static func eased(time: float, dt: float) -> float:
	return decayed(log(50.0) * dt / time) if time > 0.0 else 1.0


## The same direction, the short way round.
static func short_way(radians: float) -> float:
	return radians - TAU * floor((radians + (PI - ABOUT_TURN_BIAS)) / TAU)


## The index of the last entry of ascending `values` that is at most `value`, or -1.
static func last_at_or_before(values: Array, value: float) -> int:
	return values.bsearch(value, false) - 1
