## Slows the target between the dead zone and a hard limit, so that it meets the limit with no kink.
## When the target stops, the camera coasts to a stop too, and no further than its goal.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const RigSettings = preload("../settings.gd")
const RigShot = preload("shot.gd")
const RigComposition = preload("composition.gd")

## Seconds in which the target may always close all but 2% of its gap to a limit.
const APPROACH_TIME = 0.5
## Seconds. Once the limits let go, the camera coasts at most as far as its speed takes it in this.
const LONGEST_COAST = 0.125
## Metres or radians. A smaller push is only rounding.
const NO_PUSH = 1e-12

## The velocity that the limits have given the camera, on top of its spring's.
var carried := Vec.new()

var _coast_time := LONGEST_COAST
## Seconds by which frames show the ticks late, while they show the target on time.
var _delay := 0.0
var _approach := preload("easing.gd").EaseTime.new(APPROACH_TIME)
## The target's place after the latest step.
var _last := Vec.new()
## How fast that place changes because the target moves, and because the camera does.
var _drift := Vec.new()
var _pan := Vec.new()
## How fast the limits moved the camera on the latest step.
var _last_push := 0.0

# Working values, which mean nothing between calls.
var _box := RigShot.RigBox.new()
var _from := Vec.new()


func configure(settings: RigSettings) -> void:
	_delay = 1.0 / settings.timestep.hz if settings.timestep.mode == "fixed" else 0.0


func stop() -> void:
	carried.put(0.0, 0.0, 0.0)
	_pan.put(0.0, 0.0, 0.0)
	_last_push = 0.0


## Where the target may be after a step of `dt`. Its `velocity` is in the camera's axes.
func allow(screen: RigComposition, velocity: Vec, shot: RigShot, dt: float) -> RigShot.RigBox:
	_box.copy(screen.limits)
	if dt == 0.0:
		return _box
	_from.copy(_last)
	_from.keep_within(_box.low, _box.high)
	var half := RigComposition.half_height_at(_from.z, shot)
	var looming := 0.0
	if shot.pose.size == 0.0:
		looming = velocity.z * RigComposition.half_height_at(1.0, shot) / half
	var across := velocity.x / (half * shot.aspect) + _from.x * looming
	_drift.put(across, velocity.y / half + _from.y * looming, -velocity.z)
	var share := _approach.share_in(dt)
	var free := screen.dead_zone
	for axis in Vec.AXES:
		var lead: float = _drift[axis] * _delay
		var step: float = (_drift[axis] + _pan[axis]) * dt
		var at: float = _from[axis]
		_box.high[axis] = _reach(at, free.high[axis], _box.high[axis], lead, step, share)
		_box.low[axis] = -_reach(-at, -free.low[axis], -_box.low[axis], -lead, -step, share)
	return _box


## Adds to `move` how far the camera coasts in `dt`, on what the limits have given it.
func coast(move: Vec, dt: float) -> void:
	carried.set_scaled(carried, exp(-dt / _coast_time))
	move.add(carried, dt)


## The step has ended with the target at `place`, after a `push` of the camera that leaves it `room`
## from its goal. `velocity` is its spring's, which this changes.
func settle(place: Vec, push: Vec, room: float, velocity: Vec, dt: float) -> void:
	if dt == 0.0:
		_last.copy(place)
		return
	_pan.set_difference(place, _last)
	_pan.set_scaled(_pan, 1.0 / dt)
	_pan.subtract(_drift)
	_last.copy(place)
	var size := push.length()
	# Only a push that lasts gives speed, or a jump of the target would fling the camera past it.
	var given := minf(size / dt, _last_push)
	_last_push = size / dt
	if size < NO_PUSH:
		return
	# The spring gives up what fights the push, and what it gained on a gap that is now closed.
	var along := velocity.dot(push) / size
	var spent := minf(-along, given) if along < 0.0 else -along * size / (room + size)
	velocity.add(push, spent / size)
	carried.add(push, (given - maxf(spent, 0.0)) / size)
	_coast_time = minf(LONGEST_COAST, (room + Num.NO_LENGTH) / carried.length())


## How far up one axis a step from `at` may go. It may close `share` of the gap to the limit. If it
## is faster, and its free `step` would go further, it loses speed in proportion as the gap closes.
static func _reach(
	at: float, dead_zone: float, limit: float, lead: float, step: float, share: float
) -> float:
	var gap := maxf(dead_zone, limit - maxf(lead, 0.0)) - at
	var braked := step / (gap + step) if gap > 0.0 and step > 0.0 else 0.0
	return maxf(dead_zone, at + gap * maxf(share, braked))
